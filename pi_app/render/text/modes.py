"""What stands in a game's place, as a few lines of text: the menu, home, a short question and the lesson."""

from pi_app.api.view import Record, View
from pi_app.api.words import _
from pi_app.render.text.cells import joined, pointed
from pi_app.render.text.hints import keys_for

_MOST_ROWS, _TILE = 8, 20


def lines(view: View) -> list[str] | None:
    """None if it is the game that shows."""
    if request := view.get("consent"):
        return [request["text"], request["detail"]]
    if page := view["menu_page"]:
        return _page(page)
    if "teaching" in view:
        return [_("Teach USB buttons")]
    if view["pairing"]:
        return _way_in(view) or [_("Join on a phone"), view["address"] or ""]
    if asked := view["choosing"]:
        return _page(asked["page"])
    if home := view["home"]:
        return _tiles(home) if home["choice"] else [*_podiums(home), *_way_in(view), *_league(view["league"])]
    if lesson := view["lesson"]:
        seats = (f"{seat['podium'] or ''} {seat['name']}".lstrip() for seat in view["seating"])
        return [_("How to play"), *map(_press, lesson), "", joined(*seats)]
    return None


def _way_in(view: View) -> list[str]:
    if view.get("can_open_network") and view["home"]:
        return [_("Press R, or the blue button. Phones on this network can then play")]
    if not (view["address"] and view.get("join_code")):
        return []
    found = [joined(_("Join on a phone"), view["address"], view["join_code"] or "")]
    if network := view.get("hotspot"):
        found[:0] = [
            joined(_("Join this Wi-Fi"), *network.values()),
            _("Stay connected, and turn mobile data off"),
        ]
    return [*found, view["hotspot_warning"]] if "hotspot_warning" in view else found


def _page(page: Record) -> list[str]:
    rows = [
        pointed(at == page["at"]) + joined(item["label"], item["detail"])
        for at, item in enumerate(page["items"])
    ]
    if page["shape"] == "tiles" and len(rows) > _MOST_ROWS:
        rows = ["".join(row.ljust(_TILE) for row in rows[at : at + 3]) for at in range(0, len(rows), 3)]
    typed = [f"[{page['text'] or ''}_]"] if page["takes_text"] else [page["text"]] * bool(page["text"])
    return [joined(page["title"], page["note"]), *typed, *rows, *["  …"] * bool(page["below"])]


def _podiums(home: Record) -> list[str]:
    found = []
    for podium in range(1, len(home["podiums"]) + 1):
        here = [seat for seat in home["seats"] if seat["podium"] == podium]
        names = [_("{name} (a child)", name=seat["name"]) if seat["child"] else seat["name"] for seat in here]
        found.append(f"{pointed(podium == home['cursor'])}{podium} {', '.join(names) or '·'}")
    if guests := [seat["name"] for seat in home["seats"] if seat["podium"] is None]:
        found.append(joined(_("On phones: {count}", count=len(guests)), ", ".join(guests)))
    return [*found, "", " · ".join(tile["title"] for tile in home["tiles"])]


def _league(league: Record | None) -> list[str]:
    if not league:
        return []
    records = (joined(f"{r['label']}: {r['shown']}", ", ".join(r["names"])) for r in league["records"])
    # One paragraph, and last, since a short terminal cuts the end off.
    players = " · ".join(f"{p['name']} {p['won']}/{p['played']}" for p in league["players"])
    return ["", _("The league (won/played)"), *records, players]


def _tiles(home: Record) -> list[str]:
    chosen = next(tile for tile in home["tiles"] if tile["id"] == home["choice"])
    rows = [pointed(tile is chosen) + joined(tile["title"], f"({tile['detail']})") for tile in home["tiles"]]
    return [*rows, "", chosen["about"], "", ", ".join(home["players"])]


def _press(press: Record) -> str:
    key = _("Space") if press["button"] == "timer" else _("your number")
    return f"  {keys_for(press['gesture'], key)} {press['label']}"
