#!/bin/bash
# Makes this computer boot into Quizring. docs/install.md describes what it does.
set -euo pipefail
shopt -s inherit_errexit
umask 022
export PATH=$PATH:/usr/sbin:/sbin

HERE=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
CHECKOUT=${HERE%/*}
WIFI_FIRMWARE=cyfmac43455-sdio.bin
DEVICE_GROUPS=gpio,spi,audio,video,render,input,dialout
JOB=install ROOT='' DRY_RUN='' PURGE='' NEEDS_REBOOT='' ON_FAILURE='' WITH_VOICE=yes VOICE_FROM=''

usage() {
    cat <<'END'
Usage: sudo systemd/install.sh [OPTION]...
Installs Quizring as a service, or upgrades it, keeping the configuration and matches.

  --dry-run     say what would be done, and do nothing
  --boot-only   only edit the boot files, as after moving the card to another Pi
  --no-voice    leave out Piper, the natural voice, which takes about 250 MB of the card
  --voice-from DIR
                take Piper's voice from this folder, and not from its model hub
  --uninstall   remove it and undo the boot files' changes; keep the configuration and matches
  --purge       with --uninstall, delete those too
  --root DIR    with --dry-run or --boot-only, take DIR for /
END
}

say() { echo "==> $*"; }

die() {
    echo "install.sh: $*" >&2
    exit 1
}

run() {
    if [[ $DRY_RUN ]]; then echo "    would run: ${*//$'\n'*/ ...}"; else "$@"; fi
}

read_options() {
    local boot_only=''
    while (($#)); do
        case $1 in
            --dry-run) DRY_RUN=yes ;;
            --boot-only) boot_only=yes ;;
            --no-voice) WITH_VOICE='' ;;
            --voice-from)
                [[ -d ${2-} ]] || die "--voice-from needs a folder"
                VOICE_FROM=$2
                shift
                ;;
            --uninstall) JOB=uninstall ;;
            --purge) PURGE=yes ;;
            --root)
                [[ -d ${2-} ]] || die "--root needs a folder"
                ROOT=${2%/}
                shift
                ;;
            -h | --help)
                usage
                exit
                ;;
            *) die "$1 is not an option. --help lists them." ;;
        esac
        shift
    done
    [[ -z $PURGE || ($JOB == uninstall && -z $boot_only) ]] || die "--purge goes with --uninstall alone."
    [[ -z $ROOT || $DRY_RUN$boot_only ]] || die "--root goes with --dry-run or --boot-only."
    [[ $EUID == 0 || $DRY_RUN$ROOT ]] || die "This needs root: run it with sudo."
    JOB+=${boot_only:+_boot_files}
}

install_packages() {
    local wanted package missing=()
    mapfile -t wanted < <(grep -v '^#' "$HERE/packages.txt")
    [[ -z $(board) ]] || wanted+=(python3-lgpio)
    for package in "${wanted[@]}"; do
        dpkg-query --admindir="$ROOT/var/lib/dpkg" -W -f '${db:Status-Status}\n' "$package" 2>/dev/null |
            grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing from apt: ${missing[*]}"
    run apt-get -q update
    run env DEBIAN_FRONTEND=noninteractive \
        apt-get -q -y -o DPkg::Lock::Timeout=300 --no-install-recommends install "${missing[@]}"
}

has_user() { grep -qs '^quizring:' "$ROOT/etc/passwd"; }

add_user() {
    local group
    say "Setting up the user quizring, and its folder /var/lib/quizring"
    for group in quizring ${DEVICE_GROUPS//,/ }; do
        grep -qs "^$group:" "$ROOT/etc/group" || run groupadd --system "$group"
    done
    has_user || run useradd --system -g quizring -d /var/lib/quizring -s /usr/sbin/nologin quizring
    run usermod -aG "$DEVICE_GROUPS" quizring
    run install -d -o quizring -g quizring -m 2770 "$ROOT/var/lib/quizring"
    if [[ ${SUDO_USER:-root} != root ]]; then
        say "Letting $SUDO_USER use the matches and the hardware: groups quizring,$DEVICE_GROUPS"
        run usermod -aG "quizring,$DEVICE_GROUPS" "$SUDO_USER"
    fi
}

# The game plays without it, so a failure is only reported.
fetch_voice() {
    [[ $WITH_VOICE ]] || return 0
    [[ $VOICE_FROM ]] || ! compgen -G "$ROOT/var/lib/quizring/voices/*.onnx" >/dev/null || return 0
    say "Fetching Piper's voice"
    run "$ROOT/usr/local/bin/quizring" voice fetch ${VOICE_FROM:+--from "$VOICE_FROM"} ||
        say "espeak-ng will speak meanwhile. To try again: quizring voice fetch"
}

# The usual firmware leaves the Wi-Fi chip memory for about 7 phones on the hotspot, and this one for 19.
choose_wifi_firmware() {
    local link=$ROOT/etc/alternatives/$WIFI_FIRMWARE now
    now=$(readlink "$link") || return 0
    [[ $now == *-standard.bin && -f $ROOT${now%-standard.bin}-minimal.bin ]] || return 0
    say "Choosing the Wi-Fi firmware whose hotspot holds 19 phones"
    run update-alternatives --set "$WIFI_FIRMWARE" "${now%-standard.bin}-minimal.bin"
    run touch "$ROOT/var/lib/quizring/$WIFI_FIRMWARE.chosen"
    NEEDS_REBOOT=yes
}

# Only if it was the installer's choice, and not the owner's.
restore_wifi_firmware() {
    [[ -e $ROOT/var/lib/quizring/$WIFI_FIRMWARE.chosen ]] || return 0
    run update-alternatives --auto "$WIFI_FIRMWARE" || true
    run rm "$ROOT/var/lib/quizring/$WIFI_FIRMWARE.chosen"
}

job_install() {
    [[ $DRY_RUN ]] || command -v apt-get >/dev/null || die "This needs Raspberry Pi OS, or another Debian."
    [[ $DRY_RUN ]] || /usr/bin/python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        die "This needs Python 3.11 or later, as in Raspberry Pi OS Bookworm and Trixie."
    [[ -e $OPT/current ]] || NEEDS_REBOOT=yes
    install_packages
    add_user
    install_release
    set_boot_files
    choose_wifi_firmware
    fetch_voice
    if [[ -L $ROOT/etc/systemd/system/display-manager.service ]]; then
        say "A desktop would keep the TV to itself. To boot without it: sudo systemctl set-default multi-user.target"
    fi
}

job_uninstall() {
    say "Removing the services and the program. apt's packages stay"
    remove_release
    unset_boot_files
    restore_wifi_firmware
    if [[ $PURGE ]]; then
        say "Deleting the configuration, the matches and the user"
        run rm -rf "$ROOT/etc/quizring" "$ROOT/var/lib/quizring" "$ROOT/var/lib/quizring-hotspot"
        ! has_user || run userdel quizring
        ! grep -qs '^quizring:' "$ROOT/etc/group" || run groupdel quizring
    else
        say "Keeping /etc/quizring and /var/lib/quizring. --uninstall --purge deletes them"
    fi
}

# shellcheck source-path=SCRIPTDIR
main() {
    read_options "$@"
    source "$HERE/boot.sh"
    source "$HERE/release.sh"
    trap '(($? == 0)) || echo "install.sh: Stopped early. $ON_FAILURE" >&2' EXIT
    if [[ -z $DRY_RUN$ROOT ]]; then
        exec 9>/run/quizring-install.lock
        flock -n 9 || die "Another install is running."
    fi
    case $JOB in
        install) job_install ;;
        uninstall) job_uninstall ;;
        install_boot_files) set_boot_files ;;
        uninstall_boot_files) unset_boot_files ;;
    esac
    if [[ $DRY_RUN ]]; then
        say "That was a dry run: nothing has changed"
    elif [[ $NEEDS_REBOOT ]]; then
        say "Done. Now: sudo reboot"
    else
        say "Done"
    fi
}

main "$@"
