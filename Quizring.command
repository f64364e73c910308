#!/bin/sh
# Double-click this on macOS or Linux. It sets Quizring up the first time, and opens the game.
here=$(cd "$(dirname "$0")" && pwd)

# A Linux desktop starts this with no terminal, where nobody would see the progress or an error.
if [ $# = 0 ] && [ ! -t 1 ] && [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ] && [ -z "${QUIZRING_HAS_TERMINAL-}" ]; then
    export QUIZRING_HAS_TERMINAL=yes
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xterm -e"; do
        # shellcheck disable=SC2086
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$here/Quizring.command"
    done
fi

start() {
    for python in python3.13 python3.12 python3.11 python3.14 python3; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "$here/launch/start.py" "$@"
            return
        fi
    done
    echo "Quizring needs Python 3.11 or later, which is free."
    echo "On a Mac, get it from https://www.python.org/downloads/"
    echo "On Linux, install the packages python3 and python3-venv."
    echo "Then start Quizring again."
    return 1
}

start "$@" && exit
status=$?
if [ $# = 0 ] && [ -t 0 ]; then
    echo "Press Enter to close."
    read -r _
fi
exit $status
