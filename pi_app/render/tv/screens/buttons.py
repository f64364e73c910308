"""Pictures of the buttons, as this table has them, and of the gestures made on them."""

from pi_app.api.words import _
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GOLD, INK, SILVER, WHITE, Colour, blend, css
from pi_app.render.tv.toolkit.stage import Stage

_BUZZ: dict[str, Colour] = {"1": (30, 120, 255), "2": (255, 130, 20), "3": (40, 190, 70), "4": (255, 214, 30)}
_SIGNS = {
    "1": "M50 27 73 67H27Z",
    "2": "M29 50A21 21 0 1 1 71 50A21 21 0 1 1 29 50",
    "3": icons.CROSS,
    "4": "M32 32H68V68H32Z",
}
_BIG = (
    icons.coin("#ff5a4e", "#c40f18")
    + '<ellipse cx="42" cy="30" rx="20" ry="11" fill="#fff" fill-opacity=".4"/>'
)
_HOLD = icons.line("M50 5A45 45 0 1 1 11 27.5", css(GOLD), 7)
_TAP = icons.line("M8 24 1 17M92 24 99 17M50 8V0", "#fff", 5)


def words(gesture: str) -> str:
    known = {"hold": _("Hold"), "double": _("Tap twice"), "together": _("Hold two")}
    return (known | {"count": _("Tap once for 1, twice for 2…")}).get(gesture) or _("Tap")


def keys(stage: Stage, buttons: list[str], has_choices: bool = False) -> list[str]:
    """What to draw for these buttons: the kind in use, and a run of podiums as one key."""
    small = sorted({name[-1] for name in buttons if name.startswith("hand") and name[-1].isdigit()})
    if stage.handset:
        found = [f"small{number}" for number in small] or ["big"] * any(n.endswith(".big") for n in buttons)
        found += ["small3"] * ("timer" in buttons and not has_choices and not small)
        if found:
            return found
    seats = sorted(int(name.removeprefix("podium")) for name in buttons if name.startswith("podium"))
    is_a_run = len(seats) > 2 and seats == list(range(seats[0], seats[-1] + 1))
    numbers = [f"{seats[0]}–{seats[-1]}"] if is_a_run else [str(seat) for seat in seats]
    others = [
        name for name in buttons if name == "timer" or (name in icons.PAD and not (numbers and stage.is_own))
    ]
    return [*(numbers if len(numbers) < 5 else ["…"]), *others]


def choice(stage: Stage, number: int) -> str:
    return f"small{number}" if stage.handset else str(number)


def width(key: str, side: float) -> float:
    return 1.5 * side if "–" in key else side


def draw(stage: Stage, key: str, box: Box) -> None:
    """`key` is one that `keys` gives."""
    if key == "timer":
        stage.art(box, icons.timer(stage.look.accent))
    elif key in icons.PAD:
        stage.art(box, icons.PAD[key])
    elif key == "big":
        stage.art(box, _BIG if stage.handset == "buzz" else _face(""))
    elif key.startswith("small") and stage.handset in ("buzz", "gamepad"):
        stage.art(box, _bar(_BUZZ[key[-1]]) if stage.handset == "buzz" else _face(key[-1]))
    else:
        stage.panel(box, SILVER, box.h * 0.22)
        stage.text(key.removeprefix("small"), box, max(28, round(box.h * 0.62)), INK)


def gesture(stage: Stage, kind: str, key: str, box: Box) -> None:
    """Large, in a square: the button with what the finger does to it."""
    inner = box.inset(box.w * 0.22)
    if kind == "together":
        for side in (-1, 1):
            half = Box.around(box.cx + side * box.w * 0.33, box.cy, box.w * 0.62)
            gesture(stage, "hold", key, half)
        return
    if kind == "hold":
        stage.art(box, _HOLD)
    else:
        stage.art(box.inset(box.w * 0.08), _TAP)
    if key:
        draw(stage, key, inner)
    else:
        stage.panel(inner, SILVER, inner.h * 0.22)
        stage.art(inner.inset(inner.w * 0.2), _BIG)
    if kind in ("double", "count"):
        badge = Box.around(inner.right, inner.bottom - box.w * 0.04, max(52, box.w * 0.36))
        stage.panel(badge, GOLD, badge.w, INK, 3)
        stage.text("×2" if kind == "double" else "×?", badge, max(28, round(badge.h * 0.5)), INK)


def _bar(colour: Colour) -> str:
    return (
        f"{icons.fall('bar', css(blend(colour, WHITE, 0.3)), css(colour), 22, 78)}"
        '<rect x="3" y="22" width="94" '
        'height="56" rx="14" fill="url(#bar)" stroke="#fff" stroke-opacity=".6" stroke-width="3"/>'
    )


def _face(number: str) -> str:
    """A gamepad's button, by an Xbox's colour and a PlayStation's sign; or with no number its shoulder."""
    if not number:
        letter = icons.line("M42 62V40H55Q63 47 53 52L60 62", "#141c38", 6)
        return f'<path d="M6 72Q6 28 50 28T94 72Z" fill="#dfe6f8"/>{letter}'
    colour = (230, 50, 50) if number == "2" else _BUZZ[number]
    return icons.coin(css(blend(colour, WHITE, 0.2)), css(colour), icons.line(_SIGNS[number], "#141c38", 7))
