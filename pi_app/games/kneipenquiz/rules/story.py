"""The four opponents as characters, and what a round did to the race."""

from collections.abc import Mapping

from pi_app.api.words import N_, _
from pi_app.games.kneipenquiz.rules.tiles import OPPONENTS, OWL

# Each begins with its tile's letter, in every language.
CHARACTERS = {
    "A": N_("Aunt Alpaca"),
    "B": N_("Baron Beaver"),
    "C": N_("Countess Chameleon"),
    "D": N_("Doctor Dachshund"),
}


def name(figure: str) -> str:
    return _("The owl") if figure == OWL else _(CHARACTERS[figure])


def of_round(before: Mapping[str, int], after: Mapping[str, int]) -> str:
    leader = max(OPPONENTS, key=lambda figure: after[figure])
    gap, was_ahead = after[OWL] - after[leader], all(before[OWL] > before[figure] for figure in OPPONENTS)
    passed = [f for f in OPPONENTS if before[f] > before[OWL] and after[f] < after[OWL]]
    words = {"rival": name(leader), "gap": abs(gap)}
    if gap > 0 and passed:
        return _(
            "The owl sweeps past {rival} into the lead", rival=name(max(passed, key=lambda f: before[f]))
        )
    if gap > 0:
        return (
            _("The owl stays {gap} ahead of {rival}", **words)
            if was_ahead
            else _("The owl leads {rival} by {gap}", **words)
        )
    if gap == 0:
        return _("The owl and {rival} are neck and neck", **words)
    if was_ahead:
        return _("{rival} snatches the lead", **words)
    if gap > before[OWL] - max(before[figure] for figure in OPPONENTS):
        return _("The owl is closing in: {gap} behind {rival}", **words)
    return _("{rival} leads the owl by {gap}", **words)
