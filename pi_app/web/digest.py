"""Cuts the output of `quizring questions --json` down to what a phone shows.

It is a program of its own because parsing 30 MB in the daemon would stall the clock and double its memory.
"""

import json
import sys
from typing import Any

SAMPLES = 8
SKIPPED_ROWS = 200


def digest(result: dict[str, Any]) -> dict[str, Any]:
    skipped = result["skipped"]
    short = result | {"skipped": skipped[:SKIPPED_ROWS], "skipped_count": len(skipped)}
    if "updated" in result:
        short |= {"updated": result["updated"][:SKIPPED_ROWS], "updated_count": len(result["updated"])}
    if questions := result.get("questions"):
        # From start to end, since a misread may begin half-way down.
        last = len(questions) - 1
        places = sorted({last * sample // (SAMPLES - 1) for sample in range(SAMPLES)})
        short |= {"questions": [questions[place] for place in places], "count": len(questions)}
    return short


if __name__ == "__main__":
    json.dump(digest(json.load(sys.stdin)), sys.stdout)
