"""What each key of a device is. The codes are those of linux/input-event-codes.h."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pi_app.devices.handsets.bus import BLUETOOTH, CEC, USB, Found

SONY = 0x054C
BUZZ_WIRED, BUZZ_WIRELESS = 0x0002, 0x1000
KEY_ESC = 1

_TRIGGER_HAPPY1 = 0x2C0
_SOUTH, _EAST, _NORTH, _WEST, _START = 0x130, 0x131, 0x133, 0x134, 0x13B
_SHOULDERS = range(0x136, 0x13A)
_FIRST_BUTTON, _MOUSE, _TOUCH = 0x100, 0x110, 0x14A

_STEERING = {
    105: "left",
    106: "right",
    103: "previous",  # UP
    108: "next",  # DOWN
    0x160: "pick",  # OK
    28: "pick",  # ENTER
    174: "back",  # EXIT, which is what CEC calls a remote's Back
    158: "back",
    KEY_ESC: "back",
    139: "menu",
    141: "menu",  # SETUP
    0x1B6: "menu",  # CONTEXT_MENU
    0x26A: "home",  # ROOT_MENU
    0x26B: "home",  # MEDIA_TOP_MENU
}


@dataclass(frozen=True)
class Layout:
    kind: str
    # One of the table's buttons, or such as `0.big` for that of the device's first handset.
    buttons: Mapping[int, str] = field(default_factory=dict)
    keys: Mapping[int, str] = field(default_factory=dict)  # for home and the menu
    is_grabbed: bool = False  # it types, so the TV's window would hear each press as well

    @property
    def hands(self) -> int:
        return max((int(button[0]) + 1 for button in self.buttons.values() if "." in button), default=0)


# hid-sony's buzz_keymap has five to a handset: big, yellow, green, orange, blue. Blue is at the top.
BUZZ = Layout(
    "buzz", {_TRIGGER_HAPPY1 + at: f"{at // 5}.{('big', '4', '3', '2', '1')[at % 5]}" for at in range(20)}
)
# Clockwise from the top. An Xbox pad gives X as north and Y as west, so its colours are a Buzz! handset's.
GAMEPAD = Layout(
    "gamepad",
    {_NORTH: "0.1", _EAST: "0.2", _SOUTH: "0.3", _WEST: "0.4", **dict.fromkeys(_SHOULDERS, "0.big")},
    {_START: "menu"},
)
REMOTE = Layout("remote", keys=_STEERING, is_grabbed=True)


def taught(buttons: Mapping[int, str]) -> Layout:
    """A taught device's layout.

    Other keys still navigate, so a wrongly taught keyboard can reach the menu.
    """
    return Layout("taught", buttons, _STEERING, is_grabbed=True)


def built_in(found: Found) -> Layout | None:
    if found.vendor == SONY and found.product in (BUZZ_WIRED, BUZZ_WIRELESS):
        return BUZZ
    if found.bus == CEC:
        return REMOTE
    # Some keyboards claim every button there is.
    is_gamepad = {_SOUTH, _EAST, _NORTH, _WEST} <= found.keys and KEY_ESC not in found.keys
    return GAMEPAD if is_gamepad else None


def can_be_taught(found: Found) -> bool:
    """Whether its keys can be taught. Built-in keyboards, power buttons and mice cannot."""
    if built_in(found) or found.bus not in (USB, BLUETOOTH) or not found.keys:
        return False
    return min(found.keys) < _FIRST_BUTTON or not found.keys & {_MOUSE, _TOUCH}
