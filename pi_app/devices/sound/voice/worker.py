"""Piper's own process: `python -P worker.py MODEL RATE_HZ`. It imports nothing of Quizring's, to stay small.

For each line of UTF-8 that it reads, it writes a four-byte length and then that many bytes of 16-bit samples.
"""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

_PEAK = 0.55  # leaves room for a cue underneath
_QUIET = 0.02
_EDGE_S = 0.02
_BETWEEN_SENTENCES_S = 0.2
# The memory that a run needs grows by 16 MB a second of speech, so a longer sentence is said in pieces.
_MOST_PHONEMES = 100


def main(model: str, rate_hz: int) -> None:
    _lower_priority()
    out = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Anything that a library prints must not be mixed into the samples.
    voice = _load(model)
    for line in sys.stdin.buffer:
        samples = _speak(voice, line.decode(), rate_hz)
        out.write(len(samples).to_bytes(4) + samples)
        out.flush()


def _lower_priority() -> None:
    """Lower this process's priority, and make it the first to be killed if memory runs out."""
    with suppress(OSError, AttributeError):  # Windows has neither.
        os.setpriority(os.PRIO_PROCESS, 0, max(10, os.getpriority(os.PRIO_PROCESS, 0)))
        Path("/proc/self/oom_score_adj").write_text("1000")


def _load(model: str) -> Any:
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = max(1, min(2, (os.cpu_count() or 1) - 2))
    # With these it would keep the most memory that any sentence has needed.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    return PiperVoice(session, PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())))


def _speak(voice: Any, text: str, rate_hz: int) -> bytes:
    import numpy as np
    from piper import SynthesisConfig

    # Less noise than the default makes the speech clearer.
    steady = SynthesisConfig(noise_scale=0.4, noise_w_scale=0.4)
    own_hz, parts = voice.config.sample_rate, []
    for sentence in voice.phonemize(text):
        for piece in pieces(sentence):
            pause_s = _BETWEEN_SENTENCES_S if piece[-1] in ".?!" else 0
            audio = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(piece), steady)
            audio = audio * (_PEAK / max(abs(audio).max(), 1e-6))
            if len(loud := np.flatnonzero(abs(audio) > _QUIET * _PEAK)):
                edge = int(_EDGE_S * own_hz)
                parts += [audio[max(0, loud[0] - edge) : loud[-1] + 3 * edge]]
                parts += [np.zeros(int(pause_s * own_hz), audio.dtype)]
    if not parts:
        return b""
    audio = np.concatenate(parts[:-1])
    seconds = len(audio) // own_hz + 1  # whole seconds keep the transforms quick
    resampled = np.fft.irfft(np.fft.rfft(audio, seconds * own_hz), seconds * rate_hz) * (rate_hz / own_hz)
    return bytes((resampled[: len(audio) * rate_hz // own_hz] * 32767).astype(np.int16).tobytes())


def pieces(phonemes: list[str]) -> list[list[str]]:
    """Cut at a comma, or else between words, as near the middle as fits."""
    found = []
    while len(phonemes) > _MOST_PHONEMES:
        gaps = [at for at in range(_MOST_PHONEMES // 4, _MOST_PHONEMES) if phonemes[at] == " "]
        cut = max(
            gaps,
            key=lambda at: (phonemes[at - 1] in ",:;", -abs(at - len(phonemes) // 2)),
            default=_MOST_PHONEMES,
        )
        found.append(phonemes[:cut])
        phonemes = phonemes[cut:]
    return [*found, phonemes] if phonemes else found


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
