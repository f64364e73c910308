import json
from dataclasses import dataclass, field
from typing import Literal

import pytest

from pi_app.engine.match.codec import decode, encode


@dataclass
class Inner:
    name: str


@dataclass
class Outer:
    inner: Inner | None = None
    count: int = 0
    share: float = 0
    phase: Literal["round", "over"] = "round"
    words: tuple[str, ...] = ()
    pair: tuple[int, str] = (1, "a")
    seats: list[Inner | None] = field(default_factory=list)
    places: dict[str, int] = field(default_factory=dict)


def test_a_value_comes_back_as_it_went_and_a_missing_field_takes_its_default():
    value = Outer(Inner("Zoë"), 2, 3, "over", ("a", "b"), (7, "x"), [None, Inner("Bob")], {"owl": 1})
    assert decode(Outer, encode(value)) == value
    assert decode(Outer, "{}") == Outer()


@pytest.mark.parametrize(
    "data",
    [
        [],
        {"inner": {"name": None}},
        {"inner": {}},
        {"count": "x"},
        {"count": True},
        {"count": 1.5},
        {"share": None},
        {"phase": "lunch"},
        {"words": ["a", 1]},
        {"words": "ab"},
        {"pair": ["a", 1]},
        {"pair": [1]},
        {"seats": [7]},
        {"places": {"owl": []}},
        {"unknown": 1},
    ],
    ids=json.dumps,
)
def test_a_value_that_does_not_fit_its_annotation_is_refused(data):
    with pytest.raises(ValueError):
        decode(Outer, json.dumps(data))
