"""`python -m tests.bench [NAME ...]` runs each benchmark in a process of its own. Keep the machine quiet."""

import compileall
import os
import platform
import subprocess
import sys
import time

import pi_app

# `scale` and `voice` take minutes, so they run only when named.
NAMES = (
    "latency",
    "picture",
    "hall",
    "first_load",
    "slow_pi",
    "footprint",
    "questions",
    "frames",
    "fairness",
    "marker",
    "house_board",
)

compileall.compile_dir(pi_app.__path__[0], quiet=1)  # as any install does, the peer's too
print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
environment, failed = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}, []
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name}", flush=True)
    began_s = time.monotonic()
    if subprocess.run([sys.executable, "-m", f"tests.bench.{name}"], env=environment, check=False).returncode:
        failed.append(name)
    print(f"({time.monotonic() - began_s:.0f} s)", flush=True)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
