"""Import pygame from here, so that it skips optional modules and installs no signal handlers."""

import ctypes
import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Otherwise SDL swallows SIGTERM, even when only the mixer is open.
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")

# pygame pulls these in if it finds them. We use neither, and they cost start-up time and memory.
_hidden = [name for name in ("numpy", "pkg_resources") if name not in sys.modules]
sys.modules.update(dict.fromkeys(_hidden))  # type: ignore[arg-type]
try:
    import pygame
finally:
    for _name in _hidden:
        del sys.modules[_name]

__all__ = ["library", "pygame"]


def library(name: str = "SDL2") -> ctypes.CDLL:
    """The SDL that pygame has loaded, for the functions that pygame does not expose."""
    # Elsewhere a symbol is also looked for in the libraries that pygame's module links to.
    return ctypes.CDLL(f"{name}.dll" if sys.platform == "win32" else pygame.mixer.__file__)
