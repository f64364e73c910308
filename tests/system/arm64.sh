#!/bin/bash
# On arm64, emulated as a Zero 2 W's processor: every module imports, a round is played and the TV is drawn.
# Usage: arm64.sh [bookworm|trixie]
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
source "$(dirname "$0")/roots.sh"
needs mmdebstrap qemu-aarch64-static
SUITE=${1:-bookworm}
ROOT=$WORK/arm64-$SUITE

bootstrap "arm64-$SUITE" "$SUITE" --variant=extract --skip=check/qemu --arch=arm64 \
    --include=python3,python3-pygame,python3-serial,python3-spidev,python3-evdev,fonts-noto-core,fonts-noto-color-emoji
# Extracting alone leaves out the link that Debian 13 finds its loader by.
[[ -e $ROOT/lib ]] || ln -s usr/lib "$ROOT/lib"
cp -L "$(command -v qemu-aarch64-static)" "$ROOT/"
rm -rf "${ROOT:?}"/{checkout,wheels}
copy_checkout "$ROOT/checkout"
mapfile -t flags < <(for_target "$SUITE" aarch64)
"$PYTHON" -m pip install --quiet --root-user-action=ignore --no-warn-conflicts --no-compile \
    --target "$ROOT/wheels" "${flags[@]}" -r <(requirements pico | grep -vE '^(pygame|evdev)')
mkdir -p "$ROOT/tmp"

arm_python() {
    env -i QEMU_CPU=cortex-a53 PYTHONPATH=/checkout:/wheels HOME=/tmp LANG=C.UTF-8 \
        SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy \
        "$(command -v chroot)" "$ROOT" /qemu-aarch64-static /usr/bin/python3 "$@"
}

arm_python - <<'END'
import importlib, pathlib, platform
import evdev, spidev
from pi_app.doctor.media import video_drivers
from pi_app.platform.sdl import pygame

files = pathlib.Path("/checkout/pi_app").rglob("*.py")
names = [".".join(file.with_suffix("").parts[2:]).removesuffix(".__init__") for file in files]
# The composer and the catalogue's updater are developers' tools, and need numpy and Babel.
names = [name for name in names if not name.endswith("locales.update") and ".compose" not in name and not name.endswith(".sounds") and not name.endswith("__main__")]
for name in names:
    importlib.import_module(name)
assert platform.machine() == "aarch64" and "kmsdrm" in video_drivers()
print(f"ok: {len(names)} modules import on aarch64, Python {platform.python_version()}, pygame {pygame.ver}")
END
rm -f "$ROOT/tmp/tv.png"
printf 'tap timer\nwait 30\nshow\nscreenshot /tmp/tv.png\n' | arm_python -m pi_app simulate | grep '"state": "running"' >/dev/null ||
    fail "no round was played"
[[ -s $ROOT/tmp/tv.png ]] || fail "the TV was not drawn"
proved "a round is played, and drawn as $ROOT/tmp/tv.png"
