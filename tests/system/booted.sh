# shellcheck shell=bash source-path=SCRIPTDIR disable=SC2119,SC2120
# A copy of a fresh card, booted under its own systemd with no network. The caller sets ROOT.
source "$(dirname "${BASH_SOURCE[0]}")/roots.sh"
needs mmdebstrap systemd-nspawn nsenter unshare

CGROUP=$(findmnt -n -t cgroup2 -o TARGET | head -n 1)/quizring-proof-$$
LAUNCHER='' INIT=''

# add_wheels SUITE EXTRA: PyPI's pygame is among them, so pip could take it if the installer let it.
add_wheels() {
    local wheels=$WORK/wheels-$1-$2 flags
    mapfile -t flags < <(for_target "$1" "$(uname -m)")
    "$PYTHON" -m pip download --quiet --quiet -d "$wheels" "${flags[@]}" -r <(requirements "$2") hatchling
    cp -rT "$wheels" "$ROOT/wheels"
}

# write_card SUITE [stocked]: with the user pi, a checkout in pi's home, and wheels in place of an index.
write_card() {
    fresh_card "$1"
    [[ -z ${2-} ]] || stocked_card "$1"
    rm -rf "$ROOT"
    cp -a "$WORK/${2:-card}-$1" "$ROOT"
    add_wheels "$1" pico
    printf '[global]\nno-index = true\nfind-links = /wheels\n' >"$ROOT/etc/pip.conf"
    echo 'Acquire::Retries "0";' >"$ROOT/etc/apt/apt.conf.d/offline"
    echo "127.0.0.1 localhost card" >"$ROOT/etc/hosts"
    echo card >"$ROOT/etc/hostname"
    chroot "$ROOT" useradd -m -G adm -K HOME_MODE=0700 -s /bin/bash pi
    echo 'pi ALL=(ALL) NOPASSWD: ALL' >"$ROOT/etc/sudoers.d/pi"
    copy_checkout "$ROOT/home/pi/quizring"
    chroot "$ROOT" chown -R pi: /home/pi
}

find_init() {
    local spawner
    spawner=$(pgrep -P "$LAUNCHER") && INIT=$(pgrep -x -P "$spawner" systemd)
}

inside() { nsenter -t "$INIT" -a env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 "$@"; }
as_pi() { inside runuser -l pi -c "$*"; }
player() { as_pi python3 quizring/tests/system/player.py "$@"; }
has_booted() { [[ $(inside systemctl is-system-running 2>/dev/null) =~ ^(running|degraded) ]]; }
is_off() { ! kill -0 "$LAUNCHER" 2>/dev/null; }

# power_on [WORD]...: the words are the kernel's command line.
power_on() {
    mkdir -p "$CGROUP"
    (
        echo "$BASHPID" >"$CGROUP/cgroup.procs"
        export SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1 SYSTEMD_NSPAWN_LOCK=0
        # shellcheck disable=SC2016
        exec unshare -m -C -p -f --kill-child --mount-proc sh -ec '
            mount -t tmpfs tmpfs /run
            mount -t cgroup2 cgroup2 /sys/fs/cgroup
            exec systemd-nspawn -q -b -D "$0" --register=no --keep-unit --private-network --link-journal=no -- "$@"
        ' "$ROOT" "$@"
    ) </dev/null >"$ROOT.console" 2>&1 &
    LAUNCHER=$!
}

boot() {
    power_on
    until_true 30 find_init
    until_true 120 has_booted
}

# Ends the root at once if it is still on.
unplug() {
    [[ $LAUNCHER ]] || return 0
    is_off || kill -KILL "$LAUNCHER"
    wait "$LAUNCHER" 2>/dev/null || true
    LAUNCHER=
    until_true 20 grep -qx 'populated 0' "$CGROUP/cgroup.events"
    find "$CGROUP" -depth -type d -exec rmdir {} +
}

install_quizring() {
    as_pi sudo quizring/systemd/install.sh "$@" >"$ROOT.install" 2>&1
}

must_install() {
    install_quizring "$@" || fail "install.sh $*: $(tail -n 40 "$ROOT.install")"
}

trap unplug EXIT
