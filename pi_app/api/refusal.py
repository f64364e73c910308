class Refused(Exception):
    """A move or option that cannot be taken. Nothing has changed, and the message tells the player why."""


class NeedsConsent(Exception):
    """A command that would cost play. Nothing has changed: the table asks, and a yes gives `command`."""

    def __init__(self, question: str, command: tuple[str, ...]) -> None:
        self.question, self.command = question, command
