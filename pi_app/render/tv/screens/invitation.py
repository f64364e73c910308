"""The address that phones open, as a QR code and in words."""

import subprocess
import sys
from functools import lru_cache
from urllib.parse import urlsplit

from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import WHITE
from pi_app.render.tv.toolkit.stage import Stage

_PRINT_MODULES = """
import segno, sys
for row in segno.make_qr(sys.argv[1]).matrix_iter(border=3):
    print(*row, sep="")
"""


def is_open_to_phones(view: View) -> bool:
    host = urlsplit(view["address"] or "").hostname
    return bool(host and host not in ("localhost", "::1") and not host.startswith("127."))


def draw(stage: Stage, box: Box, address: str) -> None:
    """The small one for before a match. It needs about 330 by 320."""
    stage.text(_("Join on a phone"), box.band(0, 36), 28, stage.look.soft, face="regular")
    side = min(box.w, box.h - 120, 220)
    code(stage, Box(box.cx - side / 2, box.y + 46, side, side), address)
    stage.text(in_words(address), box.band(side + 52, 68), 28, lines=2)


def draw_wide(stage: Stage, box: Box, address: str) -> None:
    code(stage, Box(box.x, box.y, box.h, box.h), address)
    words = box.trimmed(left=box.h + 24)
    stage.text(_("Join on a phone"), words.band(box.h / 2 - 56, 36), 28, stage.look.soft, "left", "regular")
    stage.text(in_words(address), words.band(box.h / 2 - 16, 70), 32, align="left", lines=2)


def in_words(address: str) -> str:
    return address.removeprefix("http://").rstrip("/")


def code(stage: Stage, box: Box, address: str) -> None:
    svg, side = _modules(address)
    stage.panel(box, WHITE, box.w / 20)
    stage.art(box, svg, (0, 0, side, side))


@lru_cache(maxsize=2)
def _modules(address: str) -> tuple[str, int]:
    """In a process of its own, since segno's imports would stay in the TV's memory: a tenth of it."""
    printed = subprocess.run([sys.executable, "-c", _PRINT_MODULES, address], capture_output=True, text=True)
    rows = printed.stdout.split()
    path = "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, bit in enumerate(row) if bit == "1"
    )
    return f'<path d="{path}" fill="#050818"/>', max(1, len(rows))
