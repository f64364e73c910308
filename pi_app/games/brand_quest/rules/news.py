"""What has just happened, in sentences for the TV and the announcer."""

from pi_app.api.words import _
from pi_app.games.brand_quest.rules.state import News, State, Turn

_KEPT = 3


def tell(
    turn: Turn, message: str, seat: int, other: int | None = None, number: int = 0, text: str = ""
) -> None:
    """The message is marked with `N_`, and may use {name}, {other}, {number} and {text}."""
    state, news = turn.state, News(message, seat, other, number, text)
    state.news = [*state.news, news][-_KEPT:]
    turn.say(sentence(state, news))


def sentence(state: State, news: News) -> str:
    other = "" if news.other is None else state.seats[news.other].name
    return _(news.message, name=state.seats[news.seat].name, other=other, number=news.number, text=news.text)
