#!/bin/bash
# The Windows folder and the Windows launcher under Wine: the rules, a real match with a phone, and the card.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
source "$(dirname "$0")/roots.sh"
needs wine micromamba
HOME_OF=$WORK/windows
FOLDER=$HOME_OF/Quizring
export WINEPREFIX=${WINEPREFIX:-$WORK/wine} WINEDEBUG=-all SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
FOR_WINDOWS=(--quiet --platform win_amd64 --python-version 3.11 --only-binary=:all:)

# Python under Wine cannot use a file as its standard streams.
in_wine() { true | wine "$@" 2>&1 | cat; }
as_windows() { echo "Z:${1//\//\\}"; }

# plays LAUNCHER: it leads to a first question.
plays() {
    local said
    said=$(in_wine cmd /c "$(as_windows "$1")" simulate "$(as_windows "$HOME_OF/question.txt")") || fail "$said"
    [[ $said == *'"state": "running"'*'"question": {'* || $said == *'"question": {'*'"state": "running"'* ]] || fail "$said"
}

unset PYTHONPATH PYTHONDONTWRITEBYTECODE
rm -rf "$HOME_OF"
mkdir -p "$HOME_OF"
cd "$HOME_OF"
printf '%s\n' 'game weakest-link questions=starter' 'tap timer' 'show host' >question.txt
"$PYTHON" -m pip wheel --quiet --no-deps --wheel-dir . "$REPO"
PYTHON=$PYTHON "$REPO/launch/windows-folder.sh" "$FOLDER" "$HOME_OF"/quizring-*.whl
in_wine wineboot --init >/dev/null
plays "$FOLDER/Quizring.bat"
proved "the Windows folder plays with no Python installed"

copy_checkout download
[[ $(in_wine cmd /c "$(as_windows "$HOME_OF/download/Quizring.bat")" --version || true) == *python.org* ]] ||
    fail "with no Python, the launcher does not say where to get it"
proved "with no Python, the launcher says where to get it"

WINEPATH="$(as_windows "$FOLDER/python");$(as_windows "$FOLDER/python/Library/bin")"
export WINEPATH
"$PYTHON" -m pip download "${FOR_WINDOWS[@]}" --dest "$FOLDER.wheels" hatchling editables
PIP_NO_INDEX=1 PIP_FIND_LINKS=$(as_windows "$FOLDER.wheels") plays "$HOME_OF/download/Quizring.bat"
proved "the launcher sets a download up, and plays"

"$PYTHON" -m pip install "${FOR_WINDOWS[@]}" --no-compile --target tools pytest hypothesis 'numpy<2'
mkdir card
ln -sfn "$HOME_OF/card" "$WINEPREFIX/dosdevices/q:"
cd download
# These mark typed answers, for which text2num needs bcryptprimitives.dll. Windows has it, and Wine 8 does not.
LEFT_OUT="not a_typed_sheet_is_marked and not the_secret_lock_at_zero and not pub-marking-sheet"
PYTHONPATH=$(as_windows "$HOME_OF/tools") in_wine python -m pytest -q -p no:cacheprovider -k "$LEFT_OUT" \
    tests/system/on_windows.py tests/platform tests/devices/handsets tests/games/{weakest_link,kneipenquiz,brand_quest,buzzer}
proved "the rules, handsets, a match with a phone, a kill, a resume and the card, under Wine"
