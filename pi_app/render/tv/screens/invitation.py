"""The address that phones open, as a QR code and in words."""

import subprocess
import sys
from functools import lru_cache
from urllib.parse import urlsplit

from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GILT, WHITE
from pi_app.render.tv.toolkit.stage import Stage

_PRINT_MODULES = """
import segno, sys
for row in segno.make_qr(sys.argv[1]).matrix_iter(border=3):
    print(*row, sep="")
"""


def is_open_to_phones(view: View) -> bool:
    host = urlsplit(view["address"] or "").hostname
    if view.get("join_code", "") is None:  # The door is shut.
        return False
    return bool(host and host not in ("localhost", "::1") and not host.startswith("127."))


def link(view: View) -> str:
    """What the QR code holds. A browser never sends what follows the `#`."""
    return f"{view['address']}#{view['join_code']}" if view.get("join_code") else str(view["address"])


def draw(stage: Stage, box: Box, view: View) -> None:
    """The small one for before a match. It needs about 330 by 320."""
    stage.text(_("Join on a phone"), box.band(0, 36), 28, stage.look.soft, face="regular")
    side = min(box.w, box.h - 130, 220)
    code(stage, Box(box.cx - side / 2, box.y + 42, side, side), link(view))
    stage.text(view.get("join_code") or "", box.band(side + 44, 48), 38, GILT)
    stage.text(in_words(view["address"]), box.band(side + 92, 38), 28)


def draw_wide(stage: Stage, box: Box, view: View) -> None:
    code(stage, Box(box.x, box.y, box.h, box.h), link(view))
    words = box.trimmed(left=box.h + 24).band(box.h / 2 - 95, 190)
    stage.text(_("Join on a phone"), words.band(0, 36), 28, stage.look.soft, "left", "regular")
    stage.text(view.get("join_code") or "", words.band(36, 88), 72, GILT, "left")
    stage.text(in_words(view["address"]), words.band(120, 70), 28, align="left", lines=2)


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
