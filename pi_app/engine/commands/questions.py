"""Lifting a question's ban."""

from typing import TYPE_CHECKING

from pi_app.api.asks import quoted
from pi_app.api.refusal import Refused
from pi_app.api.words import _

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def unban(table: "Table", question_id: str) -> None:
    dealer = table.factory.shelf.dealer
    banned = dealer.bans()
    if question_id != "all" and question_id not in banned:
        raise Refused(_("No banned question has the id {text}", text=quoted(question_id)))
    for lifted in banned if question_id == "all" else [question_id]:
        dealer.ban("", lifted, False)
