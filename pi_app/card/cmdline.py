"""The words in cmdline.txt that run systemd/card/plant.sh once. That script takes them out again."""

import re

_SCRIPT = "quizring/setup/plant.sh"
# The boot continues whether or not the script succeeds, so the card's own first-boot steps still run.
_IN_A_USUAL_BOOT = (
    "systemd.run_success_action=none systemd.run_failure_action=none"
    " systemd.unit=multi-user.target systemd.wants=kernel-command-line.service"
)
_OURS = re.compile(rf" systemd\.run=-/boot/\S*{re.escape(_SCRIPT)}( {re.escape(_IN_A_USUAL_BOOT)})?")


def with_hook(line: str) -> str:
    line = " " + _OURS.sub("", line).strip()
    if " systemd.run=/boot/firstrun.sh" in line:
        # For Imager's step, the initramfs turns every /boot/ in the line into /boot/firmware/.
        hook = f"systemd.run=-/boot/{_SCRIPT}"
    elif " systemd.run=" in line:
        hook = f"systemd.run=-/boot/firmware/{_SCRIPT}"
    else:
        hook = f"systemd.run=-/boot/firmware/{_SCRIPT} {_IN_A_USUAL_BOOT}"
    # Ours go first, because another step may end in a reboot, and the last of two conflicting options wins.
    before, found, after = line.partition(" systemd.")
    return f"{before} {hook}{found}{after}".strip()
