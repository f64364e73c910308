"""All that a game imports. docs/adding-a-game.md shows how it fits together."""

from pi_app.api import blocks
from pi_app.api.actions import (
    ALWAYS,
    IN_PLAY,
    Action,
    Intent,
    Slot,
    When,
    everybody,
    in_phase,
    nobody,
    seat_if_any,
)
from pi_app.api.asks import Ask, Choice, Command, number, pick, whole_number
from pi_app.api.blocks import Screen
from pi_app.api.challenge import Challenge
from pi_app.api.checks import HUGE, need, need_between, need_seats
from pi_app.api.clock import Clock
from pi_app.api.deck import (
    CARDS,
    Deck,
    change_pack,
    need_questions,
    open_deck,
    question_options,
    question_view,
    read_answer,
    read_question,
)
from pi_app.api.dialog import Dialog, Option
from pi_app.api.draws import draw, shuffled
from pi_app.api.game import Feat, Game, Narration, Setup, Timing
from pi_app.api.joining import joining_actions
from pi_app.api.leds import GOLD, GREEN, RED, VIOLET, WHITE, Colour, LedPattern, dimmed, seat_colour
from pi_app.api.narration import Reading, Remark, last_remark, remarks
from pi_app.api.question_round import OneQuestion, QuestionSheet, QuestionState, SheetState
from pi_app.api.refusal import Refused
from pi_app.api.scene import Move, Scene
from pi_app.api.seats import MOST_SEATS, TABLE_SEATS, Seat, find_playing, find_seat, next_among, playing, tidy
from pi_app.api.shelf import Question, Shelf
from pi_app.api.view import Record
from pi_app.api.viewer import Viewer
from pi_app.api.ways import Party, Way
from pi_app.api.words import N_, _, cash, figure, ngettext

__all__ = [
    "ALWAYS",
    "CARDS",
    "GOLD",
    "GREEN",
    "HUGE",
    "IN_PLAY",
    "MOST_SEATS",
    "N_",
    "RED",
    "TABLE_SEATS",
    "VIOLET",
    "WHITE",
    "Action",
    "Ask",
    "Challenge",
    "Choice",
    "Clock",
    "Colour",
    "Command",
    "Deck",
    "Dialog",
    "Feat",
    "Game",
    "Intent",
    "LedPattern",
    "Move",
    "Narration",
    "OneQuestion",
    "Option",
    "Party",
    "Question",
    "QuestionSheet",
    "QuestionState",
    "Reading",
    "Record",
    "Refused",
    "Remark",
    "Scene",
    "Screen",
    "Seat",
    "Setup",
    "SheetState",
    "Shelf",
    "Slot",
    "Timing",
    "Viewer",
    "Way",
    "When",
    "_",
    "blocks",
    "cash",
    "change_pack",
    "dimmed",
    "draw",
    "everybody",
    "figure",
    "find_playing",
    "find_seat",
    "in_phase",
    "joining_actions",
    "last_remark",
    "need",
    "need_between",
    "need_questions",
    "need_seats",
    "next_among",
    "ngettext",
    "nobody",
    "number",
    "open_deck",
    "pick",
    "playing",
    "question_options",
    "question_view",
    "read_answer",
    "read_question",
    "remarks",
    "seat_colour",
    "seat_if_any",
    "shuffled",
    "tidy",
    "whole_number",
]  # fmt: skip
