#!/bin/bash
# The installer and the daemon's unit under real systemd. Usage: service.sh [bookworm|trixie]
# shellcheck source-path=SCRIPTDIR disable=SC2016
set -euo pipefail
source "$(dirname "$0")/booted.sh"
SUITE=${1:-trixie}
ROOT=$WORK/service-$SUITE
CONFIG=$ROOT/etc/quizring/config.toml

unit() { inside systemctl show quizring --value -p "$1"; }
journal() { inside journalctl -q -u quizring; }
# In this order, since a unit is still active for a moment after its process has gone.
is_ready_without() { [[ ! $(unit MainPID) =~ ^(0|$1)$ && $(unit ActiveState) == active ]]; }
source_of() { inside /opt/quizring/current/bin/python -I -W ignore -c "import $1; print($1.__file__)"; }
same_match() { [[ $(player show) == "$MATCH" ]] || fail "after $1 the match is $(player show), not $MATCH"; }
has() { [[ $1 == *"$2"* ]] || fail "expected \"$2\" in: $1"; }

# Types each line of docs/install.md's examples as pi, in the checkout.
follow_the_manual() {
    local line lines
    printf '#!/bin/sh\necho "# edited" >>"$1"\n' >"$ROOT/usr/local/bin/nano"
    chmod +x "$ROOT/usr/local/bin/nano"
    mapfile -t lines < <(sed -n '/^```sh$/,/^```$/{/^```/!p}' "$REPO/docs/install.md")
    for line in "${lines[@]}"; do
        if [[ $line == "sudo reboot" ]]; then
            as_pi "$line" || true
            until_true 60 is_off
            unplug
            boot
        else
            as_pi "cd quizring; $line" </dev/null >"$ROOT.install" 2>&1 || fail "$line: $(tail "$ROOT.install")"
        fi
    done
    has "$(cat "$CONFIG")" "# edited"
}

# A second of speech is 96,000 bytes.
piper_has_spoken() {
    local pid
    pid=$(inside pgrep -P "$(unit MainPID)" -f worker.py) && (($(inside sed -n 's/^wchar: //p' "/proc/$pid/io") > 100000))
}

survives() {
    local pid
    pid=$(unit MainPID)
    ((pid > 1)) || fail "the daemon is not running"
    inside kill "-$1" "$pid"
    until_true 90 is_ready_without "$pid"
    same_match "SIG$1"
}

write_card "$SUITE"
boot
must_install --dry-run
[[ ! -e $ROOT/opt/quizring && ! -e $CONFIG ]] || fail "the dry run installed something"
must_install
[[ $(unit ActiveState) == active ]] || fail "not ready: $(journal)"
has "$(inside ps -o user= -p "$(unit MainPID)")" quizring
has "$(as_pi quizring config)" "lan = true"
proved "installed on $SUITE, and READY as the user quizring"

has "$(source_of pygame)" /usr/lib/python3/
has "$(source_of gpiozero)" /opt/quizring/
compgen -G "$ROOT/opt/quizring/current/lib/*/site-packages/pi_app/__pycache__/cli.*.pyc" >/dev/null ||
    fail "no bytecode"
until_true 30 inside bash -c 'exec 2>/dev/null 3<>/dev/tcp/127.0.0.1/8737'
proved "apt's pygame, PyPI's gpiozero, bytecode, and the phones' port open inside the sandbox"

player tap timer right right bank right timer
MATCH=$(player show)
has "$MATCH" paused
as_pi "printf 'question,answer\nHow many legs has a spider?,Eight\n' > own.csv"
as_pi "quizring questions import own.csv && quizring shelf show tiles > own.txt && quizring shelf add tiles own.txt"
has "$(inside runuser -u quizring -- quizring questions list)" own
has "$(inside runuser -u quizring -- quizring shelf list)" own
has "$(as_pi quizring history)" weakest-link
has "$(as_pi quizring flash 2>&1)" "No Pico"
has "$(as_pi quizring doctor --wiring 2>&1)" "holds the pins"
has "$(as_pi "TERM=xterm timeout 8 script -qc 'stty cols 100 rows 30; quizring tv --terminal' /dev/null" </dev/null)" "Player 1"
as_pi quizring doctor || fail "the doctor found a fault"
inside useradd guest
has "$(inside runuser -u guest -- quizring history 2>&1)" "not in the group quizring"
proved "history, questions, shelf, flash, doctor and the terminal work from pi's login"

survives KILL
has "$(journal)" "The ring is off"
proved "SIGKILL: the ring is put out, and it restarts with the match intact"
survives STOP
has "$(journal)" "Watchdog timeout"
proved "a hang: the watchdog restarts it with the match intact"

echo "# mine" >>"$CONFIG"
first=$(readlink "$ROOT/opt/quizring/current")
must_install
second=$(readlink "$ROOT/opt/quizring/current")
[[ $first != "$second" && ! -e $ROOT/opt/quizring/$first ]] || fail "the upgrade replaced nothing"
has "$(cat "$CONFIG")" "# mine"
same_match "an upgrade"
proved "installed twice, keeping the configuration and the match"

sed -i 's/^def run(.*/&\n    return 1/' "$ROOT/home/pi/quizring/pi_app/commands/run.py"
! install_quizring || fail "a release that cannot start was accepted"
has "$(cat "$ROOT.install")" "the earlier one is running again"
same_match "a release that cannot start"
echo "not TOML" >>"$ROOT/home/pi/quizring/pyproject.toml"
! install_quizring || fail "a release that cannot be built was accepted"
[[ $(readlink "$ROOT/opt/quizring/current") == "$second" ]] || fail "a failed upgrade moved the link"
same_match "a release that cannot be built"
proved "two kinds of failed upgrade leave the old install playing"

player shut-down || true
until_true 60 is_off
unplug
proved "the menu's Shut down powers off"

boot
[[ $(unit ActiveState) == active ]] || fail "not started at boot: $(journal)"
same_match "a boot"
proved "starts at boot with no network, with the match intact"

add_wheels "$SUITE" voice
copy_checkout "$ROOT/home/pi/quizring"
chroot "$ROOT" chown -R pi: /home/pi
follow_the_manual
same_match "the manual's commands"
proved "the manual's commands, typed in its order"

fetch_voice
cp -r "$WORK/speech/voices" "$ROOT/voices"
chmod -R a+rX "$ROOT/voices"
has "$(as_pi quizring voice fetch en --from /voices)" "English: Piper"
sed -i 's/^# announcer = false/announcer = true/' "$CONFIG"
inside systemctl restart quizring
player key menu
until_true 120 piper_has_spoken
proved "Piper is installed, and speaks inside the sandbox"

must_install --uninstall
[[ $(unit LoadState) == not-found && ! -e $ROOT/opt/quizring && ! -e $ROOT/usr/local/bin/quizring ]] ||
    fail "the uninstall left the program"
[[ -e $CONFIG && -e $ROOT/var/lib/quizring/quizring.db ]] || fail "the uninstall took the matches"
must_install --uninstall --purge
left=$(find "$ROOT"/{etc,opt,usr/local,var/lib,var/cache} -name '*quizring*'; grep -h quizring "$ROOT"/etc/{passwd,group} || true)
[[ -z $left ]] || fail "the purge left $left"
proved "uninstall keeps the matches, and --purge leaves nothing"
unplug
rm -rf "$ROOT"
