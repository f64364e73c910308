"""SDL's own virtual joysticks, through the bus that Windows and macOS use."""

import ctypes
import struct

import pytest

from pi_app.devices.handsets import sdl
from pi_app.platform.sdl import library, pygame

pytestmark = pytest.mark.skipif(pygame.get_sdl_version() < (2, 24), reason="SDL is older than 2.24")


@pytest.mark.parametrize(
    ("sdl_type", "ids", "button", "kinds", "line"),
    [
        (0, (0x054C, 0x0002), 5, ["buzz"] * 4, "hand2.big"),
        (0, (0x054C, 0x1000), 4, ["buzz"] * 4, "hand1.1"),
        (1, (0x1209, 0x0001), 0, ["gamepad"], "hand1.3"),
    ],
)
def test_a_device_is_seated_heard_and_missed(sitting, monkeypatch, sdl_type, ids, button, kinds, line):
    monkeypatch.setattr(sdl, "now_ms", lambda: sitting.rig.now_ms)
    real, bus, heard = library(), sdl.SdlBus(), []
    real.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    sitting.rig.runtime.attach_handsets(bus)
    description = struct.pack("8H2I8P", 1, sdl_type, 6, 20, 0, *ids, 0, *[0] * 10)
    index = real.SDL_JoystickAttachVirtualEx(description)
    assert bus.poll() and sitting.play("wait 3")["kit"]["handsets"] == kinds

    stick = ctypes.c_void_p(real.SDL_JoystickFromInstanceID(real.SDL_JoystickGetDeviceInstanceID(index)))
    monkeypatch.setattr(sitting.table, "edge", lambda line, down, _at_ms: heard.append((line, down)))
    for down in (True, False):
        real.SDL_JoystickSetVirtualButton(stick, button, down)
        assert bus.poll() and not bus.poll()
        sitting.play("wait 0.1")
    assert heard == [(line, True), (line, False)]

    real.SDL_JoystickDetachVirtual(index)
    assert bus.poll() and sitting.play("wait 0.1")["kit"]["handsets"] == []
