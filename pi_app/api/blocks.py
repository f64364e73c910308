"""What a game shows, as typed data. The TV, the browser and the terminal each draw every block once."""

from dataclasses import dataclass, field

from pi_app.api.view import Record


@dataclass(frozen=True)
class Block:
    pass


@dataclass
class Screen:
    prompt: str = ""  # what to do now
    heading: str = ""  # where the match stands, such as "Round 2 of 10"
    blocks: list[Block] = field(default_factory=list)
    board: Record = field(default_factory=dict)  # the facts, for scripts and for the game's own art
