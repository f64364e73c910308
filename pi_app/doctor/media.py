"""Sound and picture."""

import ctypes
import shutil
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

from pi_app.devices.sound.voice import piper
from pi_app.doctor.finding import Finding, fault, note, ok
from pi_app.doctor.machine import Machine
from pi_app.render.link.desktop import has_desktop

SOUND_FIX = (
    "plug in the speaker or switch on the TV; `aplay -l` must list it, and `device` under [sound] chooses it"
)
_GL_PACKAGES = {"libEGL.so.1": "libegl1", "libGLESv2.so.2": "libgles2", "dri/*_dri.so": "libgl1-mesa-dri"}


def check_sound(machine: Machine) -> Iterator[Finding]:
    config = machine.config.sound
    if machine.parts_are_held:
        cause, output = machine.daemon_says("sound"), "The daemon reports no fault"
    else:
        cause, output = _try_sound(config.device)
    if cause:
        # A server or a build machine is not broken for having no speaker.
        is_wanted = (machine.model or config.device) and not config.mute
        yield (fault if is_wanted else note)("sound", cause[:1].upper() + cause[1:], SOUND_FIX)
    else:
        yield ok("sound", output)
    if config.folder and not Path(config.folder).is_dir():
        yield fault("sound", f"{config.folder} is not a folder", "correct `folder` under [sound]")
    voices = machine.state_dir / piper.FOLDER
    if piper.models(voices) and not piper.is_installed():
        yield note("sound", "A voice has been fetched, but Piper is not installed", piper.HOW_TO_INSTALL)
    has_piper = piper.model_for(voices, machine.config.display.language)
    if config.announcer and not (has_piper or shutil.which("espeak-ng")):
        yield fault("sound", "The announcer has no voice", "`sudo apt install espeak-ng`")


def _try_sound(wanted: str) -> tuple[str | None, str]:
    from pi_app.devices.sound.device import Device
    from pi_app.platform.sdl import pygame

    device = Device(wanted, threading.RLock())
    try:
        return device.connect(), f"Goes to {device.mixer.output.name}" if device.mixer else ""
    except pygame.error as error:
        return str(error), ""
    finally:
        device.disconnect()


def check_video(machine: Machine) -> Iterator[Finding]:
    from pi_app.platform.sdl import pygame

    folder = Path(pygame.__file__).parent
    build = f"{'pygame-ce' if hasattr(pygame, 'IS_CE') else 'pygame'} {pygame.version.ver}"
    is_bare = machine.is_installed or (bool(machine.model) and not has_desktop())
    if "kmsdrm" in video_drivers():
        yield ok("video", f"{build}, with KMSDRM")
    elif is_bare:
        remove = f"{sys.executable} -m pip uninstall pygame"
        fix = f"`{remove}`, then `sudo apt install python3-pygame` (or pip install pygame-ce)"
        yield fault("video", f"{build} in {folder} has no KMSDRM, so it cannot draw on a bare TV", fix)
    else:
        yield ok("video", f"{build}, for a desktop only: a bare TV needs apt's pygame or pygame-ce")
    if is_bare:
        yield from _check_bare_tv(machine)
    elif not has_desktop():
        yield note("video", "There is no desktop here, so `quizring` plays in the terminal")


def video_drivers() -> list[str]:
    """Those built into pygame's SDL. Asking for them opens no display, so a running TV is left alone."""
    from pi_app.platform.sdl import library

    sdl = library()
    sdl.SDL_GetVideoDriver.restype = ctypes.c_char_p
    return [sdl.SDL_GetVideoDriver(index).decode().lower() for index in range(sdl.SDL_GetNumVideoDrivers())]


def _check_bare_tv(machine: Machine) -> Iterator[Finding]:
    if missing := [name for file, name in _GL_PACKAGES.items() if not machine.find(f"usr/lib/*/{file}")]:
        yield fault("video", "SDL's drawing libraries are missing", f"`sudo apt install {' '.join(missing)}`")
    if machine.is_installed and machine.unit("display-manager").get("ActiveState") == "active":
        fix = "`sudo systemctl set-default multi-user.target`, then reboot"
        yield fault("video", "A desktop has the TV, so Quizring cannot draw on it", fix)
    outputs = machine.find("sys/class/drm/card*-*")
    connected = [
        port.name.partition("-")[2] for port in outputs if machine.read(port / "status") == "connected"
    ]
    if connected:
        yield ok("tv", f"Connected to {', '.join(connected)}")
    elif outputs or not machine.model:
        yield note("tv", "No TV is connected. The game plays without one, and draws when it finds one")
    else:
        fix = "add `dtoverlay=vc4-kms-v3d` to config.txt, and reboot"
        yield fault("tv", "The kernel has no display driver", fix)
