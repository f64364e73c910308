#!/bin/bash
# Builds a folder for 64-bit Windows that has its own Python, from conda-forge. Usage: windows-folder.sh FOLDER WHEEL
# The wheels that went into it are left in FOLDER.wheels.
set -euo pipefail
REPO=$(cd "$(dirname "$0")/.." && pwd)
PYTHON=${PYTHON:-$REPO/.venv/bin/python}
FOLDER=$(realpath -m "$1") WHEEL=$2
FOR_WINDOWS=(--quiet --platform win_amd64 --python-version 3.11 --only-binary=:all: --find-links "$FOLDER.wheels")

[[ ! -e $FOLDER ]] || { echo "$FOLDER is already there. Delete it first." >&2; exit 1; }
mkdir -p "$FOLDER" "$FOLDER.wheels"
micromamba create --quiet --yes --always-copy --prefix "$FOLDER/python" --platform win-64 --channel conda-forge python=3.11
# Windows would take lib for Lib. The rest is only for building and debugging.
(cd "$FOLDER/python" && rm -rf lib bin include libs Tools Library/{include,lib} && find . -name '*.pdb' -delete)

# pip judges markers such as sys_platform by the computer that it runs on.
"$PYTHON" - "$REPO/pyproject.toml" >"$FOLDER.wheels/wanted.txt" <<'END'
import sys, tomllib
from packaging.requirements import Requirement
windows = {"sys_platform": "win32", "platform_machine": "AMD64", "python_version": "3.11"}
with open(sys.argv[1], "rb") as file:
    for wanted in map(Requirement, tomllib.load(file)["project"]["dependencies"]):
        if not wanted.marker or wanted.marker.evaluate(windows):
            print(f"{wanted.name}{wanted.specifier}")
print("colorama")  # for tqdm
END
# These are published only as source, and are pure Python.
"$PYTHON" -m pip wheel --quiet --no-deps --wheel-dir "$FOLDER.wheels" --constraint "$FOLDER.wheels/wanted.txt" \
    docopt font-source-sans-pro font-source-serif-pro
"$PYTHON" -m pip download "${FOR_WINDOWS[@]}" --dest "$FOLDER.wheels" --requirement "$FOLDER.wheels/wanted.txt"
"$PYTHON" -m pip install --no-compile --no-deps --no-index "${FOR_WINDOWS[@]}" \
    --target "$FOLDER/python/Lib/site-packages" "$WHEEL" "$FOLDER.wheels"/*.whl
cp "$REPO"/{Quizring.bat,LICENSE} "$FOLDER"
