#!/bin/bash
# The slow proofs. They need root on an x86-64 Debian.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
cd "$(dirname "$0")"
source roots.sh
needs apt-get

TOOLS=(mmdebstrap systemd-container qemu-system-x86 qemu-user-static e2fsprogs dosfstools
    firefox-esr webkit2gtk-driver xvfb xauth iproute2 wine wine64)
if ! dpkg -s "${TOOLS[@]}" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${TOOLS[@]}"
fi

prove_suite() {
    for proof in service card arm64 guest; do
        echo "== $proof"
        "./$proof.sh" "$1"
    done
}

echo "== browsers"
./browsers.sh
echo "== windows"
./windows.sh
fetch_voice
# Each keeps one processor busy, so they run side by side.
jobs=()
for suite in bookworm trixie; do
    (prove_suite "$suite" 2>&1 | sed -u "s/^/$suite: /") &
    jobs+=($!)
done
failures=0
for job in "${jobs[@]}"; do wait "$job" || ((++failures)); done
((failures == 0)) || fail "$failures of the two suites"
proved "everything, in $((SECONDS / 60)) minutes"
