"""`python -m tests.bench [NAME ...]` runs each benchmark in a process of its own. Keep the machine quiet."""

import compileall
import os
import platform
import subprocess
import sys

import pi_app

NAMES = (
    "latency",
    "footprint",
    "picture",
    "frames",
    "slow_pi",
    "scale",
    "phones",
    "hall",
    "fairness",
    "questions",
    "marker",
    "house_board",
    "voice",
)

compileall.compile_dir(pi_app.__path__[0], quiet=1)  # as any install does, the peer's too
print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name}", flush=True)
    dummies = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    subprocess.run([sys.executable, "-m", f"tests.bench.{name}"], env=os.environ | dummies, check=True)
