"""Speech from espeak-ng, which sounds robotic but is fast on any board and needs no download."""

import io
import shutil
import subprocess
import wave

from pi_app.devices.sound.voice.clip import Clip
from pi_app.platform import languages

_TIMEOUT_S = 5
# Of 200. Leaves room for a cue underneath.
_AMPLITUDE = "60"

FAILURES = (OSError, subprocess.SubprocessError, wave.Error, EOFError)


def program() -> str | None:
    return shutil.which("espeak-ng")


def render(words: str, language: str) -> Clip:
    """`words` have been through `wording.aloud`."""
    if not (path := program()):
        raise FileNotFoundError("espeak-ng is not installed (sudo apt install espeak-ng)")
    voice = languages.section(language, "voice")["espeak"]
    command = [path, "--stdin", "--stdout", "-b", "1", "-a", _AMPLITUDE, "-v", voice]
    done = subprocess.run(command, input=words.encode(), capture_output=True, timeout=_TIMEOUT_S, check=True)
    # Written to a pipe, the header claims 2 GB, which SDL would try to allocate.
    mended = io.BytesIO()
    with wave.open(io.BytesIO(done.stdout)) as piped, wave.open(mended, "wb") as whole:
        whole.setparams(piped.getparams()._replace(nframes=0))
        whole.writeframes(piped.readframes(len(done.stdout)))
        length_s = whole.getnframes() / whole.getframerate()
    return Clip(mended.getvalue(), length_s)
