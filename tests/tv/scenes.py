"""Scripts that reach every screen. `python -m tests.tv.scenes FOLDER [NAME ...]` saves their pictures."""

import sys
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from pi_app.render.tv.blocks import layout
from pi_app.render.tv.still import save_still
from tests.sitting import MUTED, Sitting

ADDRESS = "http://192.168.1.42:8080/"
LONG_NAMES = (
    "Wolfeschlegelsteinhausenbergerdorff-Wuth",
    "Maximiliana Theodora von Hohenzollern II",
    "Александра Константиновна",
    "Zoë 🦉🎉",
    "Nguyễn Thị Hường",
    "שרה",
    "美咲",
    "محمد",
)

FOUR = "game weakest-link players=Ann,Bob,Cat,Dev"
EIGHT = "game weakest-link 'players={}'".format(",".join(LONG_NAMES))
PUB = "game kneipenquiz players=Ann,Bob,Cat"
BUZZER = "wait 125"
VOTES = "do vote Ann Dev; do vote Bob Dev; do vote Cat Ann; do vote Dev Bob"
TIED_VOTES = "do vote Ann Dev; do vote Bob Dev; do vote Cat Ann; do vote Dev Ann"


def marks(letters):
    """`r`ight, `w`rong and `b`ank."""
    return "; ".join("do " + {"r": "right", "w": "wrong", "b": "bank"}[letter] for letter in letters)


def reveal(seats):
    return "; ".join(f"tap podium{seat}" for seat in seats)


def rounds(*each, loser="Dev"):
    return "; ".join(f"tap timer; {marks(letters)}; {BUZZER}; do token '{loser}'" for letters in each)


PLAYED = f"tap timer; {marks('rrrbwrrrwrrbrrrwrbrrrr')}"
VOTING = f"{FOUR}; {PLAYED}; {BUZZER}"
EVENING = rounds("rrbwr", "rrrrbrwrb", "rwrrrb", "rrrrrrbwrrb", "wwrrb", "rrrrrbrwrb")
FINAL = f"{FOUR} rounds=6; {EVENING}"
CROWD = f"{EIGHT} rounds=2; tap timer; {marks('rrrrwrrbrrwrrrrbrwrrrrrr')}"
CROWD_VOTES = "; ".join(f"do vote '{name}' '{LONG_NAMES[name == LONG_NAMES[0]]}'" for name in LONG_NAMES)
CROWD_VOTED = f"{CROWD}; {BUZZER}; {CROWD_VOTES}"
CROWD_TURNED = "; ".join(f"do reveal '{name}'" for name in LONG_NAMES)
TOY_FINAL = f"{FOUR} rounds=2; " + "; ".join(
    f"tap timer; {BUZZER}; do token {name}" for name in ("Bob", "Dev")
)
MENU = "down timer; wait 0.1; tap podium1; up timer; wait 0.1"
SHEET = "do write 1 Rome; do write 2 'The Blue Danube'; do write 5 Pizza; do secret Ann Pizza"
JOINED = f"{FOUR}; do home; hold podium1 0.7; tap podium3; tap podium3; do home child Ann"


def pub_rounds(*each):
    return "; ".join(f"tap timer; do finish; wait 3; {marks(letters)}; wait 3" for letters in each)


SCRIPTS = {
    "link-first-boot": "",
    "home-empty": "do home",
    "home-joined": JOINED,
    "home-crowd": "do home;"
    + "".join(f"do home join {1 + at // 2} '{name}';" for at, name in enumerate(LONG_NAMES)),
    "home-games": f"{JOINED}; do home pick",
    "home-ways": f"{JOINED}; do home pick; do home pick kneipenquiz",
    "home-options": f"{JOINED}; do home pick; do home pick; do home pick options",
    "home-spelling": f"{JOINED}; do home person 1; do choose 1; do choose text Ann",
    "home-handsets": "do home; connect buzz; wait 3; tap hand2.big",
    "own-lesson": f"{FOUR} buttons=own",
    "own-pub-lesson": f"{PUB} buttons=own",
    "own-question": f"{FOUR} buttons=own questions=starter; tap timer; tap podium1; wait 1",
    "own-undo": f"{FOUR} buttons=own; {PLAYED}; down podium1; down podium2; wait 1",
    "own-tiles": f"{PUB} buttons=own; tap timer; tap podium1; do choose 1",
    "own-handsets-vote": f"{FOUR} buttons=own; connect buzz; tap timer; {BUZZER}",
    "link-invitation": FOUR,
    "link-clock-only": f"{FOUR}; tap timer; {BUZZER}; do token Bob; tap timer; wait 47",
    "link-round": f"{FOUR}; {rounds('rrrrbrb')}; {PLAYED}; wait 41",
    "link-paused": f"game weakest-link players=Ann,Bob; {PLAYED}; wait 112; tap timer",
    "link-reader": f"{FOUR} master=rotate; {PLAYED}; do undo",
    "link-crowd": f"{CROWD}; {BUZZER}; do token '{LONG_NAMES[1]}'; {PLAYED}",
    "link-tall-ladder": f"{FOUR} chain=1,2,5,10,50,100,500,1000,5000,50000,500000,1000000; {PLAYED}",
    "link-warning": f"{FOUR} questions=starter rounds=100",
    "link-question": f"{FOUR} questions=starter; {PLAYED}; tap podium1",
    "link-long-question": f"{EIGHT} questions=starter; {PLAYED}; tap podium1",
    "link-vote": f"{VOTING}; do vote Bob Dev; tap podium3",
    "link-reveal": f"{VOTING}; {reveal('13')}",
    "link-reveal-plain": f"{FOUR}; tap timer; {BUZZER}; {reveal('13')}",
    "link-tie": f"{VOTING}; {TIED_VOTES}; {reveal('1234')}",
    "link-results": f"{VOTING}; {VOTES}; {reveal('1234')}",
    "link-results-crowd": f"{CROWD_VOTED}; {CROWD_TURNED}",
    "link-results-pair": f"game weakest-link players=Ann,Bob; {PLAYED}; {BUZZER}; do token Bob",
    "link-finalists-tie": f"{FOUR} rounds=1; tap timer; {BUZZER}; do token Bob",
    "link-finalists": FINAL,
    "link-final": f"{FINAL}; {marks('rrwrrwr')}",
    "link-final-plain": f"{TOY_FINAL}; tap timer; wait 9",
    "link-final-question": f"{FOUR} rounds=1 questions=starter; {rounds('rrbrwr')}; "
    f"{marks('rw')}; tap podium1",
    "link-sudden-death": f"{FINAL}; {marks('rrwwrrrrrr' + 'rrr')}",
    "link-winner": f"{FINAL}; {marks('rrrwrwrw')}",
    "link-winner-plain": f"{TOY_FINAL}; {marks('rwrwrw')}",
    "link-winner-crowd": f"{CROWD_VOTED}; {CROWD_TURNED}; "
    f"{rounds('rrbrwwwww', loser=LONG_NAMES[3])}; {marks('rwrwrw')}",
    "link-winner-marathon": f"{FINAL}; {marks('rwrwrw')}",
    "pub-clock": f"{PUB}; tap timer; wait 305; tap timer; wait 110",
    "pub-invitation": f"{PUB} tiles=house",
    "pub-count": f"{PUB}; {pub_rounds('rrwrw', 'rwrrr')}; tap timer; wait 255; tap timer",
    "pub-race": f"{PUB} tiles=house; {pub_rounds('rrwrw', 'rwrrr')}; tap timer; wait 110",
    "pub-questions": f"{PUB} tiles=house questions=starter; {pub_rounds('rrwrw')}; tap timer; wait 70",
    "pub-questions-plain": f"{PUB} questions=starter; tap timer; wait 70",
    "pub-marking": f"{PUB} tiles=house; {pub_rounds('rrwrw')}; tap timer; do finish; {marks('rwr')}",
    "pub-marking-plain": f"{PUB}; tap timer; do finish",
    "pub-marking-count": f"{PUB}; tap timer; do finish; {marks('rw')}",
    "pub-marking-sheet": f"{PUB} tiles=house questions=starter; tap timer; {SHEET}; do finish; do wrong",
    "pub-won": f"{PUB} tiles=house level=easy; {pub_rounds(*['rrrrr'] * 4, 'rrwrr')}",
    "pub-lost": f"{PUB} tiles=house level=hard; {pub_rounds(*['rwwrw'] * 5)}",
    "pub-over-count": f"{PUB}; {pub_rounds(*['rwrrw'] * 5)}",
    "pub-over-plain": f"{PUB}; tap timer; " + "; ".join(["wait 305; tap timer"] * 5),
    "menu": f"{FOUR}; {PLAYED}; {MENU}; tap podium2",
    "menu-typing": f"{FOUR}; {MENU}",
    "menu-faults": f"{PUB}; fail ring; fail sound; fail disk; {MENU}",
    "pairing": FOUR,
    "pairing-pattern": FOUR,
    "fault": f"{FOUR}; {PLAYED}; fail sound; fail disk",
    "asleep": f"{FOUR}; {PLAYED}; tap timer; wait 200",
}


def _invite(sitting):
    sitting.table.set_device(address=ADDRESS)


def _pair(sitting):
    _invite(sitting)
    sitting.table.key("menu")
    while sitting.show()["menu"] != "pair":
        sitting.table.key("next")
    sitting.table.key("pick")


def _knock(sitting):
    _pair(sitting)
    sitting.table.ask_to_pair("a phone's ticket")


def _type_a_name(sitting):
    table = sitting.table
    for item in ("settings", "names"):
        table.modes.top.walk.go_to([option.id for option in table.modes.top.walk.items].index(item))
        table.key("pick")
    table.key("pick")
    table.type("Annabel")


# What a script cannot do: phones and the keyboard.
THEN = {
    "link-invitation": _invite,
    "pub-invitation": _invite,
    "menu": _invite,
    "menu-typing": _type_a_name,
    "pairing": _pair,
    "pairing-pattern": _knock,
}
LONG_QUESTION = {
    "text": "In the novel in which a sailor is shipwrecked among people less than six inches tall, and later "
    "among giants, what is the name of the flying island that he visits on his third voyage?",
    "options": ["Laputa", "Brobdingnag", "The island of Glubbdubdrib, where sorcerers live", "Luggnagg"],
    "answer": "Laputa",
}
# Fields of the board that would take too long to play for.
BOARDS = {
    "link-long-question": lambda board: {"question": LONG_QUESTION},
    "link-winner-marathon": lambda board: {
        "recap": board["recap"] | {"money": [at * at * 37 % 29 * 50 for at in range(100)]}
    },
}


@cache
def scene(name, first=""):
    """The view, which is shared: do not change it. `first` is played before it, as in `do language de`."""
    return views_of(name, first, [""])[0]


def views_of(name, first, afterwards):
    """The view after each of the scripts `afterwards`."""
    with tempfile.TemporaryDirectory() as folder, closing(Sitting(Path(folder), MUTED)) as sitting:
        sitting.play(f"{first}; {SCRIPTS[name]}")
        if name in THEN:
            THEN[name](sitting)
        return [_finished(name, sitting.play(script)) for script in afterwards]


def _finished(name, view):
    if name in BOARDS:
        view["board"] |= BOARDS[name](view["board"])
    if name == "link-long-question":
        layout.find(view, "question").update(LONG_QUESTION)
    return view


if __name__ == "__main__":
    for chosen in sys.argv[2:] or SCRIPTS:
        save_still(scene(chosen), Path(sys.argv[1], f"{chosen}.png"), (1920, 1080))
