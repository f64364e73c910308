"""The foot of the screen: the few presses that matter now, by the player who should make them."""

from itertools import groupby
from typing import NamedTuple

from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.render.tv.screens import buttons
from pi_app.render.tv.toolkit.geometry import SAFE, Box
from pi_app.render.tv.toolkit.palette import BLACK, GOLD, WHITE, Colour, blend, css, faded
from pi_app.render.tv.toolkit.stage import Stage

ROW = Box(SAFE.x, 857, SAFE.w, 92)

_KEY, _PAD, _GAP = 58, 22, 18
_WIDEST_LABEL, _WIDEST_NAME = 620, 260
_FILL = ((22, 26, 52, 240), (8, 10, 26, 240))


class _Press(NamedTuple):
    keys: list[str]
    gesture: str
    label: str
    player: str  # if it is one player's


def draw(
    stage: Stage,
    row: Box,
    controls: list[Record],
    most: int,
    places: dict[str, Box],
    colours: dict[str, Colour],
) -> None:
    # Nothing can be asked while a phone is waited for, so the way past it is never among those left out.
    past = [control for control in controls if control["action"] == "without-phones"]
    rest = _presses(stage, [control for control in controls if control not in past])
    presses = rest[: most - bool(past)] + _presses(stage, past)
    groups = [(player, list(own)) for player, own in groupby(presses, lambda press: press.player)]
    names = [
        min(_WIDEST_NAME, stage.measure(player, 38)) + 2 * _PAD if player else 0 for player, _own in groups
    ]
    fixed = sum(names) + sum(_keys_width(press) + 2 * _PAD for press in presses) + _GAP * (len(groups) - 1)
    wanted = {press.label + press.gesture: _label_width(stage, press) for press in presses}
    share = min(1, (row.w - fixed) / max(1, sum(wanted.values())))
    widths = [
        [_keys_width(p) + share * wanted[p.label + p.gesture] + 2 * _PAD for p in own]
        for _name, own in groups
    ]
    whole = sum(names) + sum(map(sum, widths)) + _GAP * (len(groups) - 1)
    place = places.get(groups[0][0]) if groups else None
    x = row.cx - whole / 2
    if place:
        x = min(max(row.x, place.cx - (names[0] + sum(widths[0])) / 2), row.right - whole)
    for (player, own), name_w, own_widths in zip(groups, names, widths, strict=True):
        box = Box(x, row.y, name_w + sum(own_widths), row.h)
        _bubble(stage, box, player, name_w, places.get(player), colours.get(player))
        x += name_w
        for press, w in zip(own, own_widths, strict=True):
            _press(stage, Box(x, row.y, w, row.h).inset(_PAD, 0), press)
            x += w
        x += _GAP


def way_to_menu(controls: list[Record], podiums: int) -> str:
    if not podiums:
        return _("Menu: hold the timer")
    if any(control["action"] == "open-menu" for control in controls):
        return _("Menu: hold any podium")
    return _("Menu: hold timer and tap a podium")


def asides(stage: Stage, controls: list[Record], left: Box, right: Box, way_out: str) -> None:
    """The timer and undo, small, when they are not among the large ones."""
    quiet = [control for control in controls if not control["leads"]]
    timer = next((c for c in quiet if "timer" in c["buttons"] and not c["hold"]), None)
    undo = next((c for c in reversed(quiet) if c["action"] == "undo"), None)
    if not timer and way_out:
        stage.text(way_out, left, 28, stage.look.soft, "left", "regular", 2)
    for control, box in ((timer, left), (undo, right)):
        if not control:
            continue
        held = _("Hold the timer: undo") if control["hold"] else ""
        held = _("Hold two podiums for 2 s: undo") if control["gesture"] == "together" else held
        label = held or control["label"]
        keys = [] if held else buttons.keys(stage, control["buttons"], _has_choices(controls))[-1:]
        room = box.trimmed(left=48 * len(keys))
        covered = stage.text(
            label, room, 28, stage.look.soft, "left" if box is left else "right", "regular", 2
        )
        for key in keys:
            buttons.draw(stage, key, Box(covered.x - 48, box.cy - 19, 38, 38))


def _presses(stage: Stage, controls: list[Record]) -> list[_Press]:
    """One for each label, on the button that this table is using. A player's own come first."""
    found: dict[str, _Press] = {}
    for control in (control for control in controls if control["leads"]):
        keys = buttons.keys(stage, control["buttons"], _has_choices(controls))
        is_one = len(control["players"]) == 1 and keys != ["timer"]
        press = _Press(keys, control["gesture"], control["label"], control["players"][0] if is_one else "")
        is_simpler = stage.handset and any(key.startswith("small") for key in keys)
        if keys and (press.label not in found or (is_simpler and "small" not in found[press.label].keys[0])):
            found[press.label] = press
    return sorted(found.values(), key=lambda press: (not press.player, press.keys == ["timer"]))


def _has_choices(controls: list[Record]) -> bool:
    return any(name.endswith(".3") for control in controls for name in control["buttons"])


def _keys_width(press: _Press) -> float:
    return sum(buttons.width(key, _KEY) + 8 for key in press.keys) + 6


def _label_width(stage: Stage, press: _Press) -> float:
    return min(_WIDEST_LABEL, max(stage.measure(press.label, 38), stage.measure(_how(press), 28, "regular")))


def _how(press: _Press) -> str:
    if press.keys == ["timer"]:
        return _("Hold the timer") if press.gesture == "hold" else _("Press the timer")
    return buttons.words(press.gesture)


def _bubble(
    stage: Stage, box: Box, player: str, name_w: float, place: Box | None, colour: Colour | None
) -> None:
    edge = WHITE if player else faded(stage.look.soft, 0.5)
    stage.panel(box, _FILL, 24, edge, 3 if player else 2)
    if not player:
        return
    tag = Box(box.x, box.y, name_w, box.h).inset(6)
    stage.panel(
        tag, (blend(colour, BLACK, 0.15), blend(colour, BLACK, 0.5)) if colour else stage.look.lit, 19
    )
    stage.text(player, tag.inset(12, 2), 38, lines=2)
    if place and box.x + 40 < place.cx < box.right - 40:
        stage.art(
            Box(place.cx - 22, box.y - 17, 44, 18), f'<path d="M0 100 50 0 100 100Z" fill="{css(WHITE)}"/>'
        )


def _press(stage: Stage, box: Box, press: _Press) -> None:
    x = box.x
    for key in press.keys:
        buttons.draw(stage, key, Box(x, box.cy - _KEY / 2, buttons.width(key, _KEY), _KEY))
        x += buttons.width(key, _KEY) + 8
    words = box.trimmed(left=_keys_width(press), right=-4)
    colour = stage.look.soft if press.gesture == "tap" else GOLD
    stage.text(_how(press), words.band(6, 36), 28, colour, "left", "regular")
    stage.text(press.label, words.band(40, 48), 38, align="left")
