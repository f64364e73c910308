# shellcheck shell=bash
# Each install is a whole new venv under /opt/quizring. One link says which is in use.

OPT=$ROOT/opt/quizring
CONFIG=$ROOT/etc/quizring/config.toml
UNITS=(quizring.service quizring-tv.service quizring-hotspot.socket)
# The units run these from the release itself.
SCRIPTS=(hotspot.sh pick-up.sh)
declare -A PLACE_OF=(
    [quizring.service]=$ROOT/etc/systemd/system
    [quizring-tv.service]=$ROOT/etc/systemd/system
    [quizring-hotspot.socket]=$ROOT/etc/systemd/system
    [quizring-hotspot@.service]=$ROOT/etc/systemd/system
    [quizring-no-dialog.conf]=$ROOT/etc/systemd/system/userconfig.service.d
    [quizring-wifi.conf]=$ROOT/etc/NetworkManager/conf.d
    [70-quizring.rules]=$ROOT/etc/udev/rules.d
    [quizring]=$ROOT/usr/local/bin
)

has_systemd() { [[ -d $ROOT/run/systemd/system ]]; }

# build_release FOLDER: touches nothing that is in use.
build_release() {
    local python=$1/bin/python file
    run /usr/bin/python3 -m venv --system-site-packages "$1"
    # pip compiles what it installs. The service could not: its files are read-only.
    run "$python" -I -m pip install --quiet --prefer-binary --no-cache-dir --compile "${CHECKOUT}[pico]"
    if [[ $WITH_VOICE ]] &&
        ! run "$python" -I -m pip install --quiet --prefer-binary --only-binary piper-tts,onnxruntime \
            --no-cache-dir --compile "${CHECKOUT}[voice]"; then
        say "Piper could not be installed; it needs a 64-bit system. espeak-ng will speak instead"
        WITH_VOICE=''
    fi
    # apt's pygame satisfies pip today. Should pip ever bring its own, that one must not hide it.
    # On a PC it does bring an evdev, where a Pi has only apt's.
    run find "$1/lib" -maxdepth 3 \( -iname 'pygame*' -o -name 'evdev*' \) -exec rm -rf {} +
    run "$python" -I -c "$(
        cat <<'END'
import pi_app.commands.run, pi_app.commands.tv, pi_app.web
from pi_app.platform.sdl import pygame
if not pygame.__file__.startswith("/usr/lib/"):
    raise SystemExit(f"{pygame.__file__} hides apt's pygame. Remove it with pip.")
END
    )"
    run mkdir "$1/system"
    for file in "${!PLACE_OF[@]}" "${SCRIPTS[@]}"; do
        run cp "$HERE/$file" "$1/system/"
    done
}

# settle_config RELEASE
settle_config() {
    local quizring=("$1/bin/python" -I -m pi_app) example
    if [[ -e $CONFIG ]]; then
        say "Keeping $CONFIG"
        [[ $DRY_RUN ]] || "${quizring[@]}" config --config "$CONFIG" >/dev/null ||
            say "The TV will name that mistake until it is corrected"
    else
        say "Writing $CONFIG, with phones on your network let in"
        [[ -z $DRY_RUN ]] || return 0
        example=$("${quizring[@]}" config --example)
        mkdir -p "${CONFIG%/*}"
        echo "${example/\# lan = false/lan = true}" >"$CONFIG.new"
        sync "$CONFIG.new"
        mv "$CONFIG.new" "$CONFIG"
    fi
}

# use_release FOLDER: fails unless the daemon says that it is ready. Called in an `if`, so -e is off.
use_release() {
    local file mode
    # A power cut must not find the link pointing at files that are not yet on the card.
    run sync -f "$1" && run ln -sfn "${1##*/}" "$OPT/next" && run mv -T "$OPT/next" "$OPT/current" || return
    for file in "${!PLACE_OF[@]}"; do
        [[ $file == quizring ]] && mode=755 || mode=644
        # An earlier release, gone back to, does not have every file.
        [[ $DRY_RUN || -e $1/system/$file ]] || continue
        run install -D -m "$mode" "$1/system/$file" "${PLACE_OF[$file]}/$file" || return
    done
    run systemctl --quiet enable "${UNITS[@]}" && run sync || return
    has_systemd || return 0
    run udevadm control --reload 2>/dev/null || true
    run systemctl daemon-reload && run systemctl start quizring-hotspot.socket || return
    run systemctl restart quizring.service || return
    # Starting it now would take the console from whoever is typing at it.
    run systemctl try-restart quizring-tv.service
}

# drop_releases_but FOLDER
drop_releases_but() {
    local release
    for release in "$OPT"/release-*; do
        [[ ! -d $release || $release == "$1" ]] || run rm -rf "$release"
    done
}

install_release() {
    local old='' new=$OPT/release-XXXXXX
    [[ ! -e $OPT/current ]] || old=$OPT/$(readlink "$OPT/current")
    run mkdir -p "$OPT"
    drop_releases_but "$old"
    if [[ -z $DRY_RUN ]]; then
        new=$(mktemp -d "$new")
        chmod 755 "$new"
    fi
    say "Building $new, which takes some minutes on a small Pi"
    ON_FAILURE=${old:+The installed Quizring is unchanged.}
    build_release "$new"
    settle_config "$new"
    ON_FAILURE=
    say "Starting it"
    if use_release "$new"; then
        drop_releases_but "$new"
        return
    fi
    journalctl --no-pager --quiet -u quizring.service -n 20 >&2 || true
    [[ $old ]] || die "The daemon did not start. \`quizring doctor\` may say why."
    use_release "$old" || die "Neither the new Quizring nor the earlier one starts. Try \`quizring doctor\`."
    drop_releases_but "$old"
    die "The new Quizring did not start, so the earlier one is running again."
}

remove_release() {
    local file unit
    for unit in "${UNITS[@]}"; do
        [[ -e ${PLACE_OF[$unit]}/$unit ]] || continue
        ! has_systemd || run systemctl stop "$unit"
        run systemctl --quiet disable "$unit"
    done
    for file in "${!PLACE_OF[@]}"; do
        run rm -f "${PLACE_OF[$file]}/$file"
    done
    run rm -rf "$OPT" "$ROOT/var/cache/quizring"
    has_systemd || return 0
    run systemctl daemon-reload
    # The login prompt that the TV displaced.
    run systemctl --no-block start getty@tty1.service || true
}
