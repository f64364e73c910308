"""The envelope of what a screen is sent. docs/phone-protocol.md describes each field."""

from typing import Any, TypedDict

# Plain JSON data.
Record = dict[str, Any]


class View(TypedDict, total=False):
    """A field of type Any may be null. Each game shapes its own `board`."""

    game: str
    title: str
    colour: tuple[int, int, int]
    phase: str
    round: Any
    clock: Any
    board: Record
    blocks: list[Record]
    heading: str
    prompt: str
    controls: list[Record]
    notice: str | None
    address: Any
    language: str
    currency: str  # as configured
    gentle: bool

    seating: list[Record]
    kit: Record
    lamps: list[bool]
    gesture: Any
    league: Any
    buzzed_ms: Any

    # From the modes.
    lesson: Any
    picture: Any
    home: Any
    choosing: Any
    asleep: bool
    menu: str | None
    menu_page: Any
    pairing: Any
    teaching: Record
    consent: Any

    # From the daemon's parts.
    ring: list[tuple[int, int, int]]
    servos: list[bool]
    faults: list[str]
    problems: list[Record]
    named_address: str
    hotspot: Record
    has_screen: bool
    can_open_network: bool

    # For those in the room: the TV, a paired phone and a screen that has been let in.
    join_code: str | None
    hotspot_warning: str

    # For the TV alone.
    coming: list[str]

    # For a paired phone.
    you: Record
    step: int
    offers: list[Record]
    timer: Any
    knock: bool
    request: Any
    race: int
    guest: Record
