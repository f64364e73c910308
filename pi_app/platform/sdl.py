"""Import pygame from here, so that it skips optional modules and installs no signal handlers."""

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

__all__ = ["pygame"]
