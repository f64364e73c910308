"""What the menu and the phones can do in each phase."""

from typing import Literal

from pi_app.api import errata, joining
from pi_app.api.asks import Ask, Choice, number, pick
from pi_app.api.controls import Offer
from pi_app.api.seats import TABLE_SEATS
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.games.kneipenquiz.rules import story
from pi_app.games.kneipenquiz.rules.corrections import FURTHEST
from pi_app.games.kneipenquiz.rules.play import is_writing, lacks_tiles
from pi_app.games.kneipenquiz.rules.state import QUESTIONS, Board, State
from pi_app.games.kneipenquiz.rules.tiles import HIGHEST, OPPONENTS, OWL, Tile

_NUMBERS = [str(question) for question in range(1, QUESTIONS + 1)]


def offers(board: Board, viewer: Viewer) -> list[Offer]:
    state, found = board.state, []
    if state.phase == "round" and state.tiles:
        asks = (pick(_("Swap which tile?"), _NUMBERS), pick(_("With which?"), _NUMBERS, "2"))
        found.append(Offer(_("Swap tiles"), ("swap",), asks))
    if is_writing(board) and viewer.seat is not None:
        found += _sheet_offers(state, viewer.seat)
    return found + _host_offers(board) if viewer.host else found


def _sheet_offers(state: State, seat: int) -> list[Offer]:
    if state.seats[seat].resting:
        return []
    found = []
    for question, answer in zip(_NUMBERS, state.sheet, strict=True):
        label = _("Answer {number}", number=question)
        found.append(Offer(label, ("write", question), (Ask("text", label, answer),), "play"))
    if seat == state.family_seat:
        label = _("Your secret answer")
        found[-1] = Offer(
            label, ("secret", state.seats[seat].name), (Ask("text", label, state.secret),), "play"
        )
    return found


def _host_offers(board: Board) -> list[Offer]:
    state, found = board.state, []
    if state.phase == "marking":
        found += [Offer(_("Right"), ("right",), group="play"), Offer(_("Wrong"), ("wrong",), group="play")]
        for place, question in enumerate(state.questions[: len(state.marks) + 1], 1):
            found += errata.offers(question, _("Correct question {number}", number=place))
    if is_writing(board):
        found.append(Offer(_("Finish early"), ("finish",), group="play"))
    if is_writing(board) and state.deck:
        found.append(Offer(_("Skip a question"), ("skip",), (pick(_("Which question?"), _NUMBERS),)))
    if state.phase == "marking" or is_writing(board):
        card = enumerate(state.questions, 1)
        found += errata.ban_offers({_("Question {number}", number=at): question for at, question in card})
    if state.phase != "over" and not state.marks:
        asks = tuple(_tile_ask(at, state.tiles[at] if state.tiles else None) for at in range(QUESTIONS))
        group: Literal["play", "more"] = "play" if state.phase == "marking" and lacks_tiles(board) else "more"
        found.append(Offer(_("Enter this round's tiles"), ("tiles",), asks, group))
    if state.marks:
        confirm = _("This round's marks will be lost, and the match will have no result. Go on?")
        found.append(Offer(_("Next round, unscored"), ("next",), confirm=confirm))
    if state.phase == "over" and not state.is_decidable:
        results = (("won", _("The owl won")), ("lost", _("The owl lost")))
        found += [
            Offer(label, ("result", result), group="play")
            for result, label in results
            if result != state.told
        ]
    for figure, space in state.race.items():
        label = story.name(figure)
        found.append(Offer(label, ("set", figure), (number(label, 0, FURTHEST, space),), "correct"))
    if state.phase == "round" and not is_writing(board):
        found += joining.offers(state.seats, 1, TABLE_SEATS)
    return found


def _tile_ask(at: int, tile: Tile | None) -> Ask:
    """It opens on what the table has."""
    opponent = tile if tile and tile.figure != OWL else Tile("A", 1, 3)
    green = Ask("number", _("Green number"), str(opponent.if_right), highest=HIGHEST, suffix="/")
    red = number(_("Red number"), 0, HIGHEST, opponent.if_wrong)
    yellow = number(_("Yellow number"), 0, HIGHEST, tile.if_right if tile and tile.figure == OWL else 1)
    choices = (
        *(Choice(f"{name}:", f"{name}: {story.name(name)}", (green, red)) for name in OPPONENTS),
        Choice(f"{OWL}:", _("The owl"), (yellow,)),
    )
    return Ask("choice", _("Tile {number}", number=at + 1), f"{(tile or opponent).figure}:", choices)
