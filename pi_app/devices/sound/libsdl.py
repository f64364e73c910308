"""Calls SDL functions that pygame does not expose, in the SDL that pygame has loaded.

ctypes also lets go of the GIL, so a slow answer does not hold up the game.
"""

import ctypes
import os
import struct
from pathlib import Path

from pi_app.devices.sound.outputs import Output
from pi_app.platform.sdl import library, pygame

_INIT_AUDIO = 0x10
_STATUS_PLAYING = 1
_DEVICE_IDS = range(1, 17)
# An SDL_AudioSpec: 48 kHz, 16 bits, two channels, 512 frames, and no callback.
_ANY_SOUND = struct.pack("iHBBHHIPP", 48_000, 0x8010, 2, 0, 512, 0, 0, 0, 0)

_sdl, _mix = library(), library("SDL2_mixer")
_sdl.SDL_GetError.restype = ctypes.c_char_p
_sdl.SDL_GetCurrentAudioDriver.restype = ctypes.c_char_p
_sdl.SDL_GetAudioDeviceName.restype = ctypes.c_char_p
_mix.Mix_LoadMUS.restype = ctypes.c_void_p


def survey() -> tuple[str, list[str]]:
    """SDL's audio driver and the names of its outputs, with the mixer open or closed."""
    if _sdl.SDL_InitSubSystem(_INIT_AUDIO) < 0:
        raise pygame.error(_sdl.SDL_GetError().decode(errors="replace"))
    try:
        names = [_sdl.SDL_GetAudioDeviceName(index, 0) for index in range(_sdl.SDL_GetNumAudioDevices(0))]
        driver = _sdl.SDL_GetCurrentAudioDriver().decode()
        return driver, [name.decode(errors="replace") for name in names if name]
    finally:
        _sdl.SDL_QuitSubSystem(_INIT_AUDIO)


def streaming() -> bool:
    """False once the open device has gone: the mixer itself plays on into nothing, and never says so."""
    return any(_sdl.SDL_GetAudioDeviceStatus(device) == _STATUS_PLAYING for device in _DEVICE_IDS)


def opens(output: Output) -> bool:
    """Whether another output would open now. The mixer must be open, and is left so."""
    with output.chosen():
        device = _sdl.SDL_OpenAudioDevice(
            output.sdl_name and output.sdl_name.encode(), 0, _ANY_SOUND, None, 0
        )
    if device:
        _sdl.SDL_CloseAudioDevice(device)
    return bool(device)


def length_s(path: Path) -> float | None:
    """A file's length without decoding it, and 0 if it is unreadable. None before SDL_mixer 2.6."""
    if not hasattr(_mix, "Mix_MusicDuration"):
        return None
    _mix.Mix_MusicDuration.restype = ctypes.c_double
    music = ctypes.c_void_p(_mix.Mix_LoadMUS(os.fsencode(path)))
    if not music:
        return 0
    try:
        return max(0.0, float(_mix.Mix_MusicDuration(music)))
    finally:
        _mix.Mix_FreeMusic(music)
