"""What the table knows of devices that can be taught. The daemon keeps it true."""

from dataclasses import dataclass


@dataclass
class ButtonLearning:
    are_here: bool = False
    have_learnt: bool = False
    are_to_be_forgotten: bool = False
