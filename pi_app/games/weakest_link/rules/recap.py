"""The evening in figures, from the record that each closed round logs."""

from collections.abc import Sequence
from itertools import groupby

from pi_app.api.game import Feat
from pi_app.api.seats import playing
from pi_app.api.view import Record
from pi_app.api.words import N_
from pi_app.games.weakest_link.rules.state import Board


def recap(board: Board) -> Record:
    rows = [row for row in report(board) if row["round"] != "final"]
    has_votes = any(row["vote"] for row in rows)
    players = []
    for seat in playing(board.state.seats):
        name = board.state.seats[seat].name
        own = [row for row in rows if row["player"] == name]
        right, wrong = (sum(row[mark] for row in own) for mark in ("right", "wrong"))
        players.append(
            {
                "name": name,
                "right": right,
                "wrong": wrong,
                "accuracy": round(100 * right / (right + wrong)) if right + wrong else None,
                "money": sum(row["money"] for row in own),
                "votes": sum(row["vote"] == name for row in rows) if has_votes else None,
                "tokens": board.state.seats[seat].tokens,
                "guesses": board.state.seats[seat].guesses,
                "right_guesses": board.state.seats[seat].right_guesses,
            }
        )
    return {"money": [record["banked"] for record in _rounds(board)], "players": players}


def report(board: Board) -> list[Record]:
    """A row for each player in each closed round, and one for each finalist."""
    state, rows = board.state, []
    for record in _rounds(board):
        for seat, right, wrong, banks, money, vote in record["podiums"]:
            rows.append(
                {
                    "round": record["round"],
                    "player": state.name(seat),
                    "right": right,
                    "wrong": wrong,
                    "banks": banks,
                    "money": money,
                    "vote": state.name(vote),
                    "token": int(seat == record["token"]),
                    "round_banked": record["banked"],
                }
            )
    for seat in state.finalists:
        marks = state.seats[seat].final
        row = {"round": "final", "player": state.name(seat), "right": sum(marks), "wrong": marks.count(False)}
        rows.append(row | dict.fromkeys(("banks", "money", "vote", "token", "round_banked")))
    return rows


def _rounds(board: Board) -> list[Record]:
    return list({record["round"]: record for record in board.records if "podiums" in record}.values())


def feats(board: Board, actions: Sequence[str]) -> list[Feat]:
    state, everybody = board.state, playing(board.state.seats)
    marks = [
        action
        for action in actions
        if action in ("right", "wrong", "bank", "restart", "token", "reveal", "next")
    ]
    in_rounds = marks[: len(marks) - sum(len(seat.final) for seat in state.seats)]
    longest = max((len(list(run)) for action, run in groupby(in_rounds) if action == "right"), default=0)
    longest = max(longest, state.longest_run)
    return [
        Feat(
            "bank",
            N_("Biggest bank in a round"),
            max((r["banked"] for r in _rounds(board)), default=0),
            everybody,
            True,
        ),
        Feat("chain", N_("Longest chain"), longest, everybody),
    ]
