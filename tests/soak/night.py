"""The real daemon, TV, Pico firmware and phones: first left up under load, then killed again and again."""

import asyncio
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import aiohttp

from tests.bench.figures import resident_mb
from tests.firmware.bench_pico import MICROPYTHON, BenchPico
from tests.processes import QUIZRING, Screen
from tests.sitting import Sitting
from tests.soak.phone import Phone, until

FAKETIME = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
ONLOOKERS = 10
SAFE_AGE_S = 0.25
QUESTIONS = 3


def marks(view):
    return sum(player["right"] + player["wrong"] for player in view["board"]["players"])


class Night:
    def __init__(self, folder, pico):
        self.folder, self.pico, self.rng = folder, pico, random.Random(1)
        self.state_dir, self.log = folder / "state", (folder / "log").open("w")
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        (folder / "config").write_text(
            f'[pico]\nenabled = true\nport = "{pico.port}"\n[ring]\ndriver = "pico"'
        )
        (folder / "date").write_text("+0d")
        with closing(Sitting(self.state_dir)) as sitting:  # A match under way keeps home shut.
            sitting.play("game weakest-link players=Ann,Bob,Cat; do start; do right; do pause")
        # libfaketime moves the date for this one process, and leaves the computer's alone.
        self.daemon = self.start_daemon(
            LD_PRELOAD=str(FAKETIME),
            FAKETIME_TIMESTAMP_FILE=str(folder / "date"),
            FAKETIME_CACHE_DURATION="1",
            FAKETIME_DONT_FAKE_MONOTONIC="1",
            FAKETIME_DISABLE_SHM="1",
        )
        self.tv = self.start("tv")
        self.phones = [Phone(self.port) for _ in range(2 + ONLOOKERS)]
        self.host, self.seat = self.phones[:2]

    def start(self, *words, **environment):
        places = ["--state-dir", str(self.state_dir), "--config", str(self.folder / "config")]
        return subprocess.Popen([*QUIZRING, *words, *places], stderr=self.log, env=os.environ | environment)

    def start_daemon(self, **environment):
        return self.start("run", "--mock", "--port", str(self.port), **environment)

    async def pair(self):
        await until(lambda: self.host.view and self.host.view["address"], "the first view")
        with closing(Screen(self.state_dir)) as screen:
            screen.send(key="menu")
            while screen.until(lambda view: view["menu"])["menu"] != "pair":
                screen.send(key="next")
            screen.send(key="pick")
            for phone, button in ((self.host, "timer"), (self.seat, "podium1")):
                await phone.send(type="pair", on=True)
                await until(lambda phone=phone: phone.pairing == "showing", "a pattern")
                screen.tap(button)
                await until(lambda phone=phone: phone.view.get("you"), "approval")
            screen.send(key="back")
            screen.until(lambda view: not view["pairing"])

    async def one_match(self):
        """A round from the Pico's button to its servo, with something going wrong in the middle."""
        host = self.host
        await host.do("setup", "weakest-link", "players=Ann,Bob,Cat", "seconds=6")
        await until(lambda: not host.view["faults"], "every part to work")
        await asyncio.to_thread(self.pico.tap, 2)
        await until(lambda: host.view["board"]["turn"] == "Bob", "the Pico's press")
        await host.do("timer")
        began_s, made = time.monotonic(), 0
        mishap = self.rng.choice([self.kill_tv, self.unplug_pico, self.move_date])
        trouble = asyncio.create_task(mishap())
        while time.monotonic() < began_s + 5:
            await host.do(self.rng.choice(["right", "right", "wrong"]))
            made += 1
        await trouble
        await until(lambda: host.view["phase"] == "vote", "the buzzer")
        assert abs(time.monotonic() - began_s - 6) < 1, "the clock slipped"
        assert marks(host.view) == made, "a mark was lost or doubled"
        await host.do("reveal", self.seat.view["you"]["name"])
        await until(lambda: self.pico.servo_us(1) == 2400, "the servo")
        await until(lambda: all(phone.view["phase"] == "vote" for phone in self.phones), "every phone")
        return mishap.__name__

    async def kill_tv(self):
        assert self.tv.poll() is None, "the TV had died by itself"
        self.tv.kill()
        self.tv.wait()
        self.tv = self.start("tv")

    async def unplug_pico(self):
        self.pico.unplug()
        await until(lambda: "pico" in self.host.view["faults"], "the Pico to be missed")
        self.pico.plug()

    async def move_date(self):
        days = self.rng.choice([-3000, -400, 400, 3000])
        (self.folder / "date.new").write_text(f"{days:+}d")
        (self.folder / "date.new").replace(self.folder / "date")
        await asyncio.sleep(3)
        async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{self.port}/") as reply:
            assert str(time.gmtime(time.time() + days * 86_400).tm_year) in reply.headers["Date"]

    async def under_load(self, span_s):
        until_s, mishaps, readings = time.monotonic() + span_s, [], []
        while time.monotonic() < until_s:
            mishaps.append(await self.one_match())
            readings.append((resident_mb(self.daemon.pid), len(os.listdir(f"/proc/{self.daemon.pid}/fd"))))
        (early_mb, early_files), (late_mb, late_files) = readings[len(readings) // 4], readings[-1]
        counts = ", ".join(f"{name} {mishaps.count(name)}" for name in sorted(set(mishaps)))
        print(f"{len(mishaps)} matches in {span_s:.0f} s with one daemon ({counts})")
        print(f"  From a quarter of the way to the end: {early_mb:.1f} to {late_mb:.1f} MB", flush=True)
        assert late_mb < early_mb + 2 and late_files <= early_files + 2, "something leaked"

    async def kill_daemon(self, span_s):
        """Returns how far the clock came back from where it was."""
        host = self.host
        await host.do("timer")
        zero_s = time.monotonic() + host.view["clock"]["remaining_ms"] / 1000
        kill_s, answered = time.monotonic() + span_s, [(0, marks(host.view))]
        while time.monotonic() < kill_s:
            await host.do(self.rng.choice(["right", "wrong"]))
            answered.append((time.monotonic(), marks(host.view)))
        await asyncio.sleep(self.rng.choice([0, 0, 0.002, 0.3]))
        killed_s = await self.kill_and_restart()
        safe = max(count for at_s, count in answered if at_s <= killed_s - SAFE_AGE_S)
        assert safe <= marks(host.view) <= answered[-1][1], "an entry was lost"
        assert host.view["clock"]["state"] == "paused"
        return abs(host.view["clock"]["remaining_ms"] / 1000 - (zero_s - killed_s))

    async def kill_and_restart(self):
        """Returns when the daemon was killed."""
        self.daemon.kill()
        killed_s = time.monotonic()
        self.daemon.wait()
        await until(lambda: not any(phone.view for phone in self.phones), "the phones to notice")
        self.daemon = self.start_daemon()
        await until(lambda: self.host.view, "the daemon to come back")
        return killed_s

    async def quiz_night(self):
        """The onlookers join by the code. In each question the daemon is killed once they have answered."""
        host, teams = self.host, {f"Team {at}": phone for at, phone in enumerate(self.phones[2:])}
        await host.do("setup", "quiz-night", "players=Ann", "answers=choices", "seconds=90")
        await asyncio.gather(*(phone.join(host.view["join_code"], name) for name, phone in teams.items()))
        for _question in range(QUESTIONS):
            await host.do("next")
            choices = host.view["board"]["choices"]
            given = {name: self.rng.choice(choices) for name in teams}
            await until(
                lambda: all(p.view and p.view["phase"] == "question" for p in self.phones), "a question"
            )
            await asyncio.gather(
                *(teams[name].do("pick", name, str(choices.index(text) + 1)) for name, text in given.items())
            )
            await self.kill_and_restart()
            await host.do("finish")
            kept = {team["name"]: team["given"] for team in host.view["board"]["players"] if team["given"]}
            assert kept == given, "an answer was lost"
        print(f"Quiz night: {len(teams)} teams joined, and no answer was lost in {QUESTIONS} SIGKILLs")

    async def run(self, minutes, kills):
        await self.pair()
        await self.under_load(minutes * 24)
        await self.host.do("setup", "weakest-link", "players=Ann,Bob,Cat", "seconds=3600")
        tv_mb, began_s = None, time.monotonic()
        slips = []
        for done in range(kills):
            share_s = (began_s + minutes * 36 - time.monotonic()) / (kills - done)
            slips.append(await self.kill_daemon(max(0.3, share_s - 0.8)))
            tv_mb = resident_mb(self.tv.pid) if done == kills // 4 else tv_mb
        print(f"{kills} SIGKILLs in {time.monotonic() - began_s:.0f} s, {marks(self.host.view)} marks kept")
        print(f"  The clock came back at most {max(slips):.2f} s out")
        print(f"  The TV, over the last three quarters: {tv_mb:.1f} to {resident_mb(self.tv.pid):.1f} MB")
        assert max(slips) < 2 and resident_mb(self.tv.pid) < tv_mb + 10
        await self.quiz_night()
        log = (self.folder / "log").read_text()
        assert "Traceback" not in log and "unreadable" not in log, log


async def _night(folder, pico, minutes, kills):
    night = Night(folder, pico)
    try:
        await night.run(minutes, kills)
    except AssertionError:
        print((folder / "log").read_text()[-3000:], file=sys.stderr)
        raise
    finally:
        for process in (night.daemon, night.tv):
            process.kill()
            process.wait()


def main(minutes, kills):
    if not (FAKETIME and MICROPYTHON):
        sys.exit("The night needs MicroPython and Debian's libfaketime: see docs/development.md")
    with tempfile.TemporaryDirectory() as folder, BenchPico(Path(folder)) as pico:
        asyncio.run(_night(Path(folder), pico, minutes, kills))
