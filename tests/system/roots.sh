# shellcheck shell=bash
# Debian roots for the proofs, built once and kept in QUIZRING_SYSTEM_DIR.
# DEBIAN_MIRROR chooses a mirror, and pip's own settings an index.

REPO=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
WORK=${QUIZRING_SYSTEM_DIR:-/var/tmp/quizring-system}
PYTHON=${PYTHON:-$REPO/.venv/bin/python}
mapfile -t PACKAGES < <(grep -v '^#' "$REPO/systemd/packages.txt")
declare -A PYTHON_OF=([bookworm]=3.11 [trixie]=3.13)
mkdir -p "$WORK"

fail() { echo "FAILED: $*" >&2; exit 1; }
proved() { echo "ok: $*"; }

needs() {
    [[ $EUID == 0 ]] || fail "run this as root"
    local tool
    for tool; do command -v "$tool" >/dev/null || fail "$tool is missing: \`make test-system\` installs it"; done
}

# until_true SECONDS COMMAND...
until_true() {
    local end=$((SECONDS + $1))
    until "${@:2}"; do
        ((SECONDS < end)) || fail "still waiting after $1 s for: ${*:2}"
        sleep 0.3
    done
}

# bootstrap NAME SUITE MMDEBSTRAP_FLAGS...
bootstrap() {
    local folder=$WORK/$1
    [[ -d $folder ]] && return
    echo "Building $folder"
    rm -rf "$folder.part"
    unshare -m mmdebstrap --quiet --mode=root "${@:3}" "$2" "$folder.part" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}
    mv "$folder.part" "$folder"
}

# What Raspberry Pi OS Lite has that matters here, with its too-old gpiozero.
LITE=systemd,systemd-sysv,dbus,udev,python3,python3-gpiozero,sudo,login,procps,kmod,iproute2
LITE+=,network-manager,wpasupplicant,iw,kbd,console-setup-linux

# fresh_card SUITE: the installer's packages are fetched but not installed, since a booted root has no network.
fresh_card() {
    local stamp=$WORK/card-$1.packages
    [[ $(cat "$stamp" 2>/dev/null) == "$LITE ${PACKAGES[*]}" ]] || rm -rf "$WORK/card-$1" "$WORK/stocked-$1"
    bootstrap "card-$1" "$1" --variant=minbase --skip=cleanup/apt --include="$LITE" --dpkgopt=force-unsafe-io \
        --customize-hook="chroot \"\$1\" apt-get install -qq --download-only --no-install-recommends ${PACKAGES[*]}"
    echo "$LITE ${PACKAGES[*]}" >"$stamp"
}

# stocked_card SUITE: the same with those packages installed, which saves a minute. busybox is a DHCP client.
stocked_card() {
    local folder=$WORK/stocked-$1
    [[ -d $folder ]] && return
    rm -rf "$folder.part"
    cp -a "$WORK/card-$1" "$folder.part"
    DEBIAN_FRONTEND=noninteractive chroot "$folder.part" \
        apt-get install -qq --no-install-recommends "${PACKAGES[@]}" busybox >/dev/null
    mv "$folder.part" "$folder"
}

# requirements EXTRA...: the project's own, and those of each extra, one a line.
requirements() {
    "$PYTHON" - "$REPO/pyproject.toml" "$@" <<'END'
import sys, tomllib
with open(sys.argv[1], "rb") as file:
    project = tomllib.load(file)["project"]
extras = [line for extra in sys.argv[2:] for line in project["optional-dependencies"][extra]]
print(*project["dependencies"], *extras, sep="\n")
END
}

# for_target SUITE MACHINE: the flags that make pip choose wheels for another system.
for_target() {
    printf '%s\n' --only-binary=:all: "--python-version=${PYTHON_OF[$1]}" \
        "--platform=manylinux2014_$2" "--platform=manylinux_2_28_$2"
}

fetch_voice() {
    compgen -G "$WORK/speech/voices/en_*.onnx" >/dev/null ||
        "$PYTHON" -m pi_app voice fetch en --state-dir "$WORK/speech" ${VOICE_REVISION:+--revision "$VOICE_REVISION"}
}

# copy_checkout FOLDER: what git tracks or would track, as it is on disk now.
copy_checkout() {
    mkdir -p "$1"
    git -C "$REPO" ls-files -z --cached --others --exclude-standard |
        tar -C "$REPO" --null --ignore-failed-read -T - -c | tar -C "$1" -x
}
