"""Ten times the matches and questions, in a process whose data may not pass a cap."""

import io
import logging
import resource
import tempfile
import time
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path

from pi_app import cli
from tests.bench.figures import peak_mb
from tests.sitting import MUTED, Sitting

CAP_MB = 400
MATCH = (
    "game weakest-link players=Ann,Bob rounds=1; do start; do right; do bank; wait 125; do token Bob; "
    "do right; do wrong; do right; do wrong; do right; do wrong"
)


def cpu_ms(work):
    began_s = time.process_time()
    work()
    return (time.process_time() - began_s) * 1000


def matches(folder, count):
    with closing(Sitting(folder, MUTED)) as sitting:
        for _match in range(count):
            sitting.run(*MATCH.split(";"))
        assert sitting.show()["phase"] == "over"
        league_ms = cpu_ms(sitting.rig.runtime.read_league)
        sitting.run("wait 1")
        opening_ms = sorted(
            cpu_ms(lambda: sitting.play("do home; show; do home close")) for _time in range(9)
        )[4]
    return {"reading the league": league_ms, "opening home": opening_ms}


def questions(folder, count):
    folder.mkdir()
    rows = (f"What is {number} times {number + 7}?,{number * (number + 7)}\n" for number in range(count))
    (file := folder / "sums.csv").write_text("question,answer\n" + "".join(rows))
    command = ["questions", "import", str(file), "--state-dir", str(folder)]
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        return {"importing": cpu_ms(lambda: cli.main(command))}


def main():
    logging.disable()
    resource.setrlimit(resource.RLIMIT_DATA, (CAP_MB << 20,) * 2)
    with tempfile.TemporaryDirectory() as folder:
        for measure, few in ((matches, 100), (questions, 5000)):
            small, large = (measure(Path(folder, f"{measure.__name__}{n}"), n) for n in (few, few * 10))
            for what in small:
                costs = f"{small[what]:.1f} and {large[what]:.1f} ms, {large[what] / small[what]:.1f} times"
                print(f"{few} and {few * 10} {measure.__name__}, {what}: {costs}", flush=True)
    print(f"Peak: {peak_mb('self'):.0f} MB, under a cap of {CAP_MB}")


if __name__ == "__main__":
    main()
