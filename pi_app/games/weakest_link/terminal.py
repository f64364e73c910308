"""Weakest Link as a few lines of text."""

from pi_app.api.view import View
from pi_app.api.words import _, cash, money_sign, ngettext
from pi_app.render.text.rows import joined, marks, named, pointed, question


def lines(view: View) -> list[str]:
    board, verdict = view["board"], view["board"]["verdict"] or {}
    is_final = view["phase"] in ("final", "over")
    is_known = not view["picture"] and (board["is_marked"] or is_final or view["clock"]["state"] == "ready")
    sums = ((_("Chain"), "chain"), (_("Banked"), "banked"), (_("Pot"), "pot"))[-1 if is_final else 0 :]
    found = [joined(*(f"{label} {cash(board[key])}" for label, key in sums if board["has_money"]))]
    for player, name in named(board["players"]):
        tokens = player["tokens"]
        facts = [ngettext("{count} token", "{count} tokens", tokens) if tokens else ""]
        if is_final and player["why"]:
            facts = [marks(player["final_marks"][-10:], 5), str(player["final"])]
        elif player["revealed"]:
            chips = [player[key] for key in ("right", "wrong", "banks")]
            vote = player["vote"] and _("votes for {name}", name=player["vote"])
            facts[:0] = [
                "✓{} ✗{} {sign}{}".format(*chips, sign=money_sign()) if any(chips) else _("Revealed"),
                vote,
            ]
        elif player["ready"]:
            facts.append(_("Ready"))
        found.append(pointed(is_known and player["name"] == board["turn"]) + name + joined(*facts))
    honours = {"strongest": _("Strongest link"), "banker": _("Best banker"), "weakest": _("Really weakest")}
    found.append(joined(*(f"{label}: {verdict[key]}" for key, label in honours.items() if verdict.get(key))))
    return found + question(board["question"])


def heading(view: View) -> str:
    return _("The final") if view["phase"] in ("finalists", "final") else ""
