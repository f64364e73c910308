"""Weakest Link's screen. It is made from the board, which holds only what the viewer may see."""

from pi_app.api import blocks
from pi_app.api.view import Record
from pi_app.api.words import _, cash
from pi_app.games.weakest_link.rules import prompts, views
from pi_app.games.weakest_link.rules.answers import CHALLENGE
from pi_app.games.weakest_link.rules.state import Board

_FINAL_QUESTIONS = 5


def screen(scene: Board) -> blocks.Screen:
    phase, board = scene.state.phase, views.board_view(scene, scene.viewer)
    shown: list[blocks.Block] = []
    if name := board["winner"] or (not _is_before_final(scene) and board["turn"]):
        shown.append(blocks.Headline(name, icon="winner" if board["winner"] else ""))
    if _is_in_round(scene) or (phase != "over" and scene.clock and scene.clock.is_in_play):
        shown.append(blocks.Clock())
    shown += _question(scene, board)
    shown.append(
        blocks.Buttons(
            () if phase == "over" or board["is_picked"] or board["challenge"] else ("wrong", "bank", "right")
        )
    )
    figures, players = _figures(scene, board), _players(scene, board)
    shown += [*players, *figures] if scene.is_on_phone and phase != "round" else [*figures, *players]
    if board["recap"]:
        shown.append(_recap(board))
    return blocks.Screen(prompts.prompt(scene), _heading(scene, board), shown, board)


def _question(scene: Board, board: Record) -> list[blocks.Block]:
    state, seat, question = scene.state, scene.viewer.seat, board["question"]
    if challenged := CHALLENGE.headline(scene):
        return [challenged]
    if question and board["is_picked"]:
        action, guess = (
            "pick" if seat == state.on_turn else "guess",
            None if seat is None else state.seats[seat].guess,
        )
        asked = blocks.Question(question["text"], media=question.get("media"))
        return [asked, blocks.Choices(question["options"], action, guess)]
    if question:
        return [blocks.Question(**question)]
    if board["last"] and state.phase in ("round", "final"):
        return [blocks.Text(last_answer(board["last"]))]
    return []


def last_answer(last: Record) -> str:
    if last["right"]:
        return _("{name} was right: {answer}", name=last["name"], answer=last["answer"])
    return _("{name} was wrong. The answer was: {answer}", name=last["name"], answer=last["answer"])


def _is_before_final(scene: Board) -> bool:
    """The picture that is kept of the last vote has the phase of a round that is never played."""
    closed = {record["round"] for record in scene.records if "podiums" in record}
    return scene.state.phase == "round" and scene.state.round in closed


def _is_in_round(scene: Board) -> bool:
    return scene.state.phase == "round" and not _is_before_final(scene)


def _heading(scene: Board, board: Record) -> str:
    state = scene.state
    if state.phase == "over":
        return _("The result")
    if state.phase in ("finalists", "final"):
        return _("Sudden death") if board["sudden_death"] else _("The final")
    if _is_before_final(scene):
        return _("Next: the final")
    if state.phase == "order":
        return _("Next: the final")
    if board["is_treble"]:
        return _("Treble money")
    if state.phase == "round" and board["verdict"] and not scene.is_on_phone:
        return _("Next: round {number}", number=state.round)
    return _("Round {number} of {rounds}", number=state.round, rounds=state.rounds)


def _figures(scene: Board, board: Record) -> list[blocks.Block]:
    found: list[blocks.Block] = []
    is_aside = scene.is_on_phone and scene.state.phase != "round"
    if board["has_money"]:
        sums = {_("Chain"): "chain", _("Banked"): "banked"} if _is_in_round(scene) else {}
        # Whoever is reading needs the room for the question and the chips.
        if sums and not (scene.is_on_phone and board["question"]):
            found.append(blocks.Art("ladder"))
        values = {label: cash(board[key]) for label, key in (sums | {_("Pot"): "pot"}).items()}
        found.append(blocks.Figures(values, is_aside=is_aside))
    if (verdict := board["verdict"]) and not any(row["final_marks"] for row in board["players"]):
        honours = {
            _("Strongest link"): verdict["strongest"],
            _("Best banker"): verdict["banker"],
            _("Really weakest"): verdict["weakest"],
            (_("Voted off") if scene.state.is_show else _("Takes the token")): verdict["token"],
        }
        if named := {label: name for label, name in honours.items() if name}:
            found.append(blocks.Figures(named, is_aside=is_aside))
    return found


def _players(scene: Board, board: Record) -> list[blocks.Block]:
    rows = {row["name"]: row for row in board["players"]}
    if scene.state.phase not in ("final", "over") or not board["finalists"]:
        return [blocks.Players([_contestant(scene, board, row) for row in rows.values()])]
    finalists = [rows[name] for name in board["finalists"] if name in rows]
    slots = max([_FINAL_QUESTIONS, *(len(row["final_marks"]) for row in finalists)])
    players = [
        blocks.Player(
            row["seat"] - 1,
            row["name"],
            row["final"],
            row["why"],
            is_lit=row["name"] == (board["winner"] or board["turn"]),
            marks=blocks.Marks(row["final_marks"], slots),
        )
        for row in finalists
    ]
    votes = [(name, row["vote"]) for name, row in rows.items() if row["vote"] and row["revealed"]]
    if not votes or any(row["final_marks"] for row in finalists):
        return [blocks.Players(players)]
    return [blocks.Players(players), blocks.Table((_("The last vote"), _("votes for")), votes)]


def _contestant(scene: Board, board: Record, row: Record) -> blocks.Player:
    counts = {"token": row["tokens"]} if row["tokens"] else {}
    chips = {"right": row["right"], "wrong": row["wrong"], "bank": row["banks"]}
    if row["right"] is not None and (board["is_marked"] or any(chips.values())):
        counts |= chips
    has_secret = row["right"] is None and board["is_marked"]
    # Without marks nobody tells the device whose turn it is.
    is_known = (
        board["is_marked"]
        or board["is_picked"]
        or board["question"]
        or (scene.clock and scene.clock.state == "ready")
    )
    is_turn = is_known and _is_in_round(scene) and row["name"] == board["turn"]
    is_lit = bool(is_turn or row["name"] in board["tied"])
    return blocks.Player(
        row["seat"] - 1,
        row["name"],
        None,
        _note(board, row),
        is_lit,
        row["out"],
        counts=counts,
        has_secret=has_secret and not row["out"],
    )


def _note(board: Record, row: Record) -> str:
    if row["out"]:
        return _("Voted off")
    if row["vote"] and row["revealed"]:
        return _("Voted for {name}", name=row["vote"])
    if row["why"]:
        return str(row["why"])
    if row["revealed"]:
        return _("Revealed")
    if row["voted"]:
        return _("Has voted")
    if row["ready"]:
        return _("Ready")
    return _("Reads the questions") if row["name"] == board["reader"] else ""


def _recap(board: Record) -> blocks.Table:
    has_money = board["has_money"]
    columns = [_("The evening"), *(["✓", "✗", _("Banked")] if has_money else [])]
    has_tokens = board["rules"] == "box"
    has_guesses = any(row["guesses"] for row in board["recap"]["players"])
    columns += [_("Tokens")] * has_tokens + [_("Guessed along")] * has_guesses
    rows = []
    for row in board["recap"]["players"]:
        marked = [str(row["right"]), str(row["wrong"]), cash(row["money"])] if has_money else []
        guessed = f"{row['right_guesses']}/{row['guesses']}"
        rows.append([row["name"], *marked, *[str(row["tokens"])] * has_tokens, *[guessed] * has_guesses])
    return blocks.Table(columns, rows)
