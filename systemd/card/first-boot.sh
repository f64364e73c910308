#!/bin/bash
# Installs what `quizring card` put on the boot partition, and keeps trying until it has.
# shellcheck source-path=SCRIPTDIR
set -uo pipefail
export LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive

HERE=$(cd "$(dirname "$0")" && pwd)
FOLDER=${HERE%/*}
LOG=$STATE_DIRECTORY/log
BEGUN=$STATE_DIRECTORY/begun
NETWORK_S=60 DATE_S=90 READING_S=20 RETRY_S=60

declare -A WORDS
while IFS='=' read -r key text; do WORDS[$key]=$text; done <"$HERE/words.txt"
source "$HERE/screen.sh"
TITLE=installing ADVICE=${WORDS[patience]}

has_network() { [[ $(ip -4 route show default; ip -6 route show default) ]]; }

# linger SECONDS STEP MESSAGE DETAIL
linger() {
    local end=$((SECONDS + $1))
    while ((SECONDS < end)); do
        show "${@:2}"
        sleep 1
    done
}

# An upgrade that cannot be had must not cost the evening.
play_on_if_installed() {
    [[ $TITLE == upgrading ]] || return 0
    linger "$READING_S" "$1" "$2 ${WORDS[playing_on]}" "${3-}"
    close_screen
    systemctl --no-block start quizring.service quizring-tv.service
    exit 0
}

wait_for_network() {
    local end=$((SECONDS + NETWORK_S))
    until has_network; do
        if ((SECONDS < end)); then
            show 0 "$ADVICE"
        else
            play_on_if_installed 0 "${WORDS[no_network]}"
            show 0 "${WORDS[no_network]} ${WORDS[network_advice]}"
        fi
        sleep 1
    done
}

# A new card's clock starts at the day its system was built, and apt refuses lists from the future.
wait_for_date() {
    local end=$((SECONDS + DATE_S)) made
    made=$(date -r "$HERE/program.tar.gz" +%s)
    (($(date +%s) >= made)) || date -s "@$made" >/dev/null
    while ((SECONDS < end)) && [[ ! -e /run/systemd/timesync/synchronized ]] &&
        systemctl --quiet is-enabled systemd-timesyncd.service 2>/dev/null; do
        show 0 "$ADVICE"
        sleep 1
    done
}

step_reached() {
    case $(grep -oE '^==> (Building|Starting)' "$LOG" | tail -n 1) in
        *Starting) echo 3 ;;
        *Building) echo 2 ;;
        *) echo 1 ;;
    esac
}

install_program() {
    local source=$STATE_DIRECTORY/source
    rm -rf "$source" && mkdir "$source" || return
    tar -x -m -f "$HERE/program.tar.gz" -C "$source" || return
    # A power cut in the middle of apt leaves packages half set up, and apt refuses to go on.
    dpkg --configure -a || apt-get -q -y --fix-broken install
    # For the user that Imager made, as if they had run it.
    SUDO_USER=$(id -nu 1000 2>/dev/null || echo root) bash "$source/systemd/install.sh"
}

try_once() {
    local installer status
    : >"$LOG"
    touch "$BEGUN" && sync
    install_program >"$LOG" 2>&1 </dev/null &
    installer=$!
    while kill -0 "$installer" 2>/dev/null; do
        show "$(step_reached)" "$ADVICE" "$(tail -n 1 "$LOG" | cut -c "1-$WIDTH")"
        sleep 1
    done
    wait "$installer"
    status=$?
    rm -f "$BEGUN"
    return "$status"
}

finish() {
    show "${#STEPS[@]}" "${WORDS[restarting]}"
    # On a card with no user, the dialog that asks for one holds up cloud-init's last step.
    compgen -G "${FOLDER%/*}/userconf*" >/dev/null || systemctl --no-block stop userconfig.service 2>/dev/null
    ! command -v cloud-init >/dev/null || timeout 300 cloud-init status --wait >/dev/null
    systemctl --quiet disable quizring-setup.service
    rm -rf /etc/systemd/system/quizring-setup.service "$HERE" "$FOLDER/install-log.txt" "$STATE_DIRECTORY"
    sync
    systemctl --no-block reboot
}

main() {
    local cause
    if systemctl --quiet is-enabled quizring.service 2>/dev/null; then
        TITLE=upgrading
        # The one has the screen, and the other may have the Wi-Fi for its hotspot.
        systemctl stop quizring-tv.service quizring.service
    fi
    [[ ! -e $BEGUN ]] || ADVICE="${WORDS[power_cut]} $ADVICE"
    open_screen
    until wait_for_network && wait_for_date && try_once; do
        cp "$LOG" "$FOLDER/install-log.txt" && sync
        cause=$(grep -m 1 -E '^(E:|ERROR:|gzip:|tar:|quizring:|install\.sh:)' "$LOG" || tail -n 1 "$LOG")
        play_on_if_installed "$(step_reached)" "${WORDS[failed]}" "${cause:0:200}"
        linger "$RETRY_S" "$(step_reached)" "${WORDS[failed]} ${WORDS[retrying]}" "${cause:0:200}"
    done
    finish
}

# On one line, since this file is gone by the time that main returns.
main; exit
