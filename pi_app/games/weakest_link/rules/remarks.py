"""What the host may say of a round whose podiums have all turned. A child is only praised or consoled."""

from pi_app.api.narration import Remark, remarks
from pi_app.api.view import Record
from pi_app.api.words import N_, cash
from pi_app.games.weakest_link.rules.state import Board

_CONSOLING = (
    N_("Chin up, {name}. The grown-ups are only worried that you will win"),
    N_("Never mind, {name}. There is plenty of game in you yet"),
    N_("It is only a token, {name}, and you wear it well"),
    N_("That took courage, {name}. Well played"),
)
_WRONGED = (
    N_("{name} got nothing wrong. I trust that you are all proud of yourselves"),
    N_("Not one mistake from {name}. So that is how this table says thank you"),
)
_ESCAPED = (
    N_("{name} got {number} wrong, and is keeping very quiet about it"),
    N_("Nobody seems to have noticed {number} wrong answers from {name}. I did"),
    N_("{name} survives {number} wrong answers. It pays to have friends"),
)
_DESERVED = (
    N_("{number} wrong answers, {name}. At least they were delivered with confidence"),
    N_("{name} found {number} answers that nobody had thought of before"),
    N_("With {number} wrong, {name}, this cannot have come as a shock"),
)
_FLAWLESS = (
    N_("{name} got {number} right and none wrong. Somebody has been reading"),
    N_("{number} out of {number} for {name}. The rest of you may take notes"),
    N_("A clean sheet for {name}. I am almost impressed"),
)
_BANKER = (
    N_("{name} banked {money}, and may now be trusted with the shopping"),
    N_("{money} of that was put away by {name}. Somebody here has a pension plan"),
)
_EMPTY = (
    N_("The bank has asked whether you still need the account"),
    N_("All that effort, and the piggy bank has not even woken up"),
)
_MIDDLING = (
    N_("{money} from {number} questions. I have seen sofas give up more"),
    N_("{number} questions for {money}. Nobody is retiring tonight"),
    N_("{money}. I shall try not to spend it all at once"),
)
_RICH = (
    N_("{money} in one round. I shall have to find harder questions"),
    N_("{money}. For a moment there, you looked like a team"),
)


def on_round(board: Board, record: Record) -> list[Remark]:
    state, children, token = board.state, board.company.children, record["token"]
    if token in children:
        return remarks(_CONSOLING[-1:] if state.is_show else _CONSOLING, name=state.name(token))
    found = []
    token_wrong = max((podium[2] for podium in record["podiums"] if podium[0] == token), default=None)
    for seat, right, wrong, _banks, own, _vote in record["podiums"]:
        name = state.name(seat)
        if seat == token and right and not wrong:
            found += remarks(_WRONGED, name=name)
        elif right >= 2 and not wrong:
            found += remarks(_FLAWLESS, name=name, number=right)
        elif wrong >= 2 and seat == token:
            found += remarks(_DESERVED, name=name, number=wrong)
        elif wrong >= 2 and seat not in children and token_wrong is not None and wrong > token_wrong:
            found += remarks(_ESCAPED, name=name, number=wrong)
        if 2 * own > record["banked"]:
            found += remarks(_BANKER, name=name, money=cash(own))
    banked, marks = record["banked"], record["marks"]
    if banked >= state.chain[-1]:
        found += remarks(_RICH, money=cash(banked))
    elif marks > 1:
        found += remarks(_MIDDLING if banked else _EMPTY, money=cash(banked), number=marks)
    return found
