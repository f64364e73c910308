"""Whether there is a desktop to open a window on."""

import os
import sys


def has_desktop() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
