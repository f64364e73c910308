"""Handsets and gamepads on Windows and macOS. SDL has nothing to wait on, so a thread polls it.

Buttons are given the kernel's codes, so that the layouts are the same on every system.
"""

import ctypes
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from pi_app.devices.handsets import layouts
from pi_app.devices.handsets.bus import EV_KEY, EV_SYN, SYN_REPORT, USB, Event, Found
from pi_app.platform.monotonic import now_ms
from pi_app.platform.sdl import library

_POLL_S, _SEARCH_S = 0.002, 0.25
_INIT_GAMECONTROLLER = 0x2000
_HINTS = {
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",  # The window belongs to another process.
    b"SDL_JOYSTICK_THREAD": b"1",
    b"SDL_JOYSTICK_RAWINPUT": b"0",  # It needs a window's messages.
}
# By SDL's numbers for A, B, X, Y, Start and the shoulders.
_GAMEPAD = {0: 0x130, 1: 0x131, 2: 0x133, 3: 0x134, 6: 0x13B, 9: 0x136, 10: 0x137}
_FIRST_BUZZ_CODE = min(layouts.BUZZ.buttons)

_sdl = library()
_Pointer = ctypes.c_void_p
for _name in ("JoystickOpen", "GameControllerOpen", "hid_open", "hid_open_path"):
    getattr(_sdl, f"SDL_{_name}").restype = _Pointer
for _name in ("JoystickName", "JoystickPath", "GetError"):
    getattr(_sdl, f"SDL_{_name}").restype = ctypes.c_char_p
_sdl.SDL_JoystickGetVendor.restype = _sdl.SDL_JoystickGetProduct.restype = ctypes.c_uint16
_sdl.SDL_JoystickGetButton.restype = _sdl.SDL_GameControllerGetButton.restype = ctypes.c_uint8


class SdlPort:
    """`poll` and `release` are for the polling thread, and the rest for the loop."""

    def __init__(self, index: int, number: int, place: str) -> None:
        self._stick = stick = _Pointer(_sdl.SDL_JoystickOpen(index))
        ids = _sdl.SDL_JoystickGetVendor(stick), _sdl.SDL_JoystickGetProduct(stick)
        is_buzz = ids in ((layouts.SONY, layouts.BUZZ_WIRED), (layouts.SONY, layouts.BUZZ_WIRELESS))
        self._pad = _Pointer(None if is_buzz else _sdl.SDL_GameControllerOpen(index))
        buttons = range(_sdl.SDL_JoystickNumButtons(stick))
        self._codes = _GAMEPAD if self._pad else {button: _FIRST_BUZZ_CODE + button for button in buttons}
        name = (_sdl.SDL_JoystickName(stick) or b"").decode(errors="replace")
        self.found = Found(str(number), name, USB, *ids, place, frozenset(self._codes.values()), now_ms())
        self._hid = _Pointer()
        if is_buzz:
            path = _sdl.SDL_JoystickPath(stick)
            self._hid = _Pointer(_sdl.SDL_hid_open_path(path, 0) if path else _sdl.SDL_hid_open(*ids, None))
        self.is_open = self._is_gone = False
        self._down: set[int] = set()
        self._events: deque[Event] = deque()
        # A wireless set reports nothing until it has been written to.
        self._lamps = deque([bytes(4)], maxlen=1)

    def poll(self, at_ms: float) -> bool:
        """Returns whether there is something new to read."""
        if self._lamps and self._hid:
            report = bytes(2) + self._lamps.pop() + bytes(2)
            _sdl.SDL_hid_write(self._hid, report, ctypes.c_size_t(len(report)))
        is_down = _sdl.SDL_GameControllerGetButton if self._pad else _sdl.SDL_JoystickGetButton
        down = {code for button, code in self._codes.items() if is_down(self._pad or self._stick, button)}
        changed, self._down = down ^ self._down, down
        if not (changed and self.is_open):
            return False
        strokes = [Event(at_ms, EV_KEY, code, int(code in down)) for code in sorted(changed)]
        self._events.extend([*strokes, Event(at_ms, EV_SYN, SYN_REPORT, 0)])
        return True

    def release(self) -> None:
        self._is_gone = True
        if self._hid:
            _sdl.SDL_hid_close(self._hid)
        if self._pad:
            _sdl.SDL_GameControllerClose(self._pad)
        _sdl.SDL_JoystickClose(self._stick)

    def read(self) -> Iterator[Event]:
        if self._is_gone:
            raise OSError("it was pulled out")
        while self._events:
            yield self._events.popleft()

    def is_at_rest(self) -> bool:
        return not self._down

    def grab(self) -> None:
        """SDL lists no keyboards, so nothing else hears these buttons."""

    def light(self, lamps: Sequence[bool]) -> None:
        self._lamps.append(bytes(0xFF * is_lit for is_lit in lamps))

    def close(self) -> None:
        self.is_open = False
        self._events.clear()


class SdlBus:
    def __init__(self) -> None:
        """Raises OSError. It must be polled on the thread that made it."""
        self.revision = 0
        self._ports: dict[int, SdlPort] = {}  # by SDL's number, which is never used again
        for hint, value in _HINTS.items():
            _sdl.SDL_SetHint(hint, value)
        if _sdl.SDL_InitSubSystem(_INIT_GAMECONTROLLER) < 0:
            raise OSError(_sdl.SDL_GetError().decode(errors="replace"))
        _sdl.SDL_JoystickEventState(0)
        _sdl.SDL_GameControllerEventState(0)

    def devices(self) -> list[Found]:
        return [port.found for port in self._ports.values()]

    def open(self, found: Found) -> SdlPort:
        if not (port := self._ports.get(int(found.path))):
            raise OSError("it was pulled out")
        port.is_open = True
        return port

    def keep_polling(self, wake: Callable[[], None]) -> None:
        while threading.main_thread().is_alive():
            if self.poll():
                wake()
            time.sleep(_POLL_S if self._ports else _SEARCH_S)

    def poll(self) -> bool:
        """Returns whether the loop has something to do."""
        _sdl.SDL_JoystickUpdate()
        at_ms, has_changed = now_ms(), self._list_devices()
        return sum(port.poll(at_ms) for port in self._ports.values()) > 0 or has_changed

    def _list_devices(self) -> bool:
        present = {_sdl.SDL_JoystickGetDeviceInstanceID(at): at for at in range(_sdl.SDL_NumJoysticks())}
        if present.keys() == self._ports.keys():
            return False
        ports = {number: port for number, port in self._ports.items() if number in present}
        for number in self._ports.keys() - present.keys():
            self._ports[number].release()
        for number in sorted(present.keys() - ports.keys()):
            taken = {port.found.place for port in ports.values()}
            place = next(place for place in map(str, count(1)) if place not in taken)
            ports[number] = SdlPort(present[number], number, place)
        self._ports = ports  # Replaced whole, since the loop reads it.
        self.revision += 1
        return True
