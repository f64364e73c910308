"""Kneipenquiz as a few lines of text."""

from pi_app.api.view import View
from pi_app.api.words import _, ngettext
from pi_app.render.text.cells import padded
from pi_app.render.text.rows import joined, marks, question

_TRACK = 30


def lines(view: View) -> list[str]:
    board, found = view["board"], []
    if board["has_race"]:
        places = {_("Owl"): board["owl"], **board["opponents"]}
        zoom = min(1, _TRACK / max(1, *places.values()))
        found += [
            f"{padded(name, 5)}{'━' * round(at * zoom)}● {at}  {board['characters'].get(name, '')}".rstrip()
            for name, at in places.items()
        ]
    elif board["has_marks"]:
        found.append(ngettext("{count} right answer", "{count} right answers", board["right"]))
    found.append(joined(*(board["tiles"] or ())))
    if view["phase"] == "marking":
        line = board["card"][min(len(board["marks"]), len(board["card"]) - 1)]
        written = line["written"] and f"{_('The team wrote')}: {line['written']}"
        return [*found, marks(board["marks"], 5), *question(line), written]
    found.append(board["no_result"] != view["prompt"] and board["no_result"])
    found.append(board["family"] and _("Family & Friends: {name}", name=board["family"]))
    for number, line in enumerate(board["card"], 1):
        found += [f"{number}. {' '.join(question(line))}"] if line["text"] else []
    return found
