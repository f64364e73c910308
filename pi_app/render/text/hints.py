"""What the keys do now: the presses that matter, the lesser ones, and a hold on its way."""

from pi_app.api.view import Record, View
from pi_app.api.words import _
from pi_app.engine.controls import HOLD_MS
from pi_app.render.link import keymap
from pi_app.render.text import keys

_KEYS = {button: key.upper() for key, button in keymap.BUTTONS.items()}
_LONG_MS = 2 * HOLD_MS
_BAR = 12
_TAP_MS = 150  # a press this short is no hold yet


def leading(view: View) -> list[str]:
    """A player's own come first, after their name."""
    controls = [control for control in _typable(view) if control["leads"]]
    if (view["lesson"] or view["picture"]) and not (view["choosing"] or view["menu_page"]):
        controls = [control for control in controls if "timer" in control["buttons"]]
    found, named = [], ""
    for control in sorted(controls, key=lambda control: not _player(control)):
        name = _player(control)
        found.append(f"{name}: {_hint(control)}" if name and name != named else _hint(control))
        named = name
    return found


def lesser(view: View, prefix: str) -> list[str]:
    if prefix:
        return [
            _("Now press the key to tap twice") if prefix == keys.DOUBLE else _("Now press the key to hold")
        ]
    if view["menu_page"] or view["choosing"]:
        return [_("Arrows choose"), _("Enter picks"), _("Esc goes back")]
    asides = [control for control in _typable(view) if not control["leads"]]
    if view["home"]:
        return [
            *map(_hint, asides),
            _("Arrows choose"),
            _("Enter picks"),
            _("M opens the menu"),
            _("Q quits"),
        ]
    # Of two ways to undo the one that names what would go.
    kept = {c["action"]: c for c in asides if "timer" in c["buttons"] or c["action"] == "undo"}
    usual = [_("H, then a key, holds it"), _("G goes home"), _("M opens the menu"), _("Q quits")]
    return [*map(_hint, kept.values()), *usual]


def filling(view: View, age_ms: float) -> str:
    gesture = view["gesture"]
    if not (gesture and gesture["label"]) or gesture["elapsed_ms"] + age_ms < _TAP_MS:
        return ""
    full = min(_BAR, round(_BAR * (gesture["elapsed_ms"] + age_ms) / gesture["span_ms"]))
    return f"{'█' * full}{'░' * (_BAR - full)} {gesture['label']}"


def keys_for(gesture: str, key: str) -> str:
    """As in `[H 2]`."""
    if gesture == "together":
        return f"[{keys.TOGETHER.upper()}]"
    if gesture == "count":
        return f"[{key} × 1, 2, 3 …]"
    prefix = {"hold": keys.HOLD, "long": keys.LONG_HOLD, "double": keys.DOUBLE}.get(gesture)
    return f"[{prefix.upper()} {key}]" if prefix else f"[{key}]"


def _typable(view: View) -> list[Record]:
    """A handset's buttons have no keys, and where podiums mark, the pad's go without saying."""
    known = _KEYS.keys() - ({"right", "wrong", "bank"} if view["kit"]["own"] else set())
    controls = [c | {"buttons": [name for name in c["buttons"] if name in known]} for c in view["controls"]]
    return [control for control in controls if control["buttons"]]


def _player(control: Record) -> str:
    return control["players"][0] if len(control["players"]) == 1 and "timer" not in control["buttons"] else ""


def _hint(control: Record) -> str:
    names = "/".join(_("Space") if button == "timer" else _KEYS[button] for button in control["buttons"])
    is_long = (
        control["gesture"] == "hold" and control["hold_ms"] > _LONG_MS and "timer" not in control["buttons"]
    )
    return f"{keys_for('long' if is_long else control['gesture'], names)} {control['label']}"
