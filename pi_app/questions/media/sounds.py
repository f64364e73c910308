"""Cuts a song's excerpt out as a small MP3 without tags, which SDL and every browser can play."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import av
from av.container import InputContainer

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.media.excerpt import LONGEST_S, USUAL_S, Excerpt
from pi_app.questions.media.stored import name_of

_RATE_HZ, _BITS_A_SECOND = 48_000, 96_000
_RUN_UP_S = 1  # a decoder needs the frames before the first that is wanted
_FADE_S = 0.4
# A playlist would make FFmpeg open other files and addresses.
_OPTIONS = {"format_whitelist": "mp3,mov,aac,ogg,flac,wav,aiff,matroska", "protocol_whitelist": "none"}


def title(path: Path) -> str:
    with _opened(path) as song:
        tags = {**song.streams.audio[0].metadata, **song.metadata}
    return next((text for key, text in tags.items() if key.lower() == "title"), "")


def cut(path: Path, excerpt: Excerpt | None) -> tuple[bytes, str]:
    """The bytes and their suffix."""
    with _opened(path) as song:
        is_short = (song.duration or 0) / av.time_base <= LONGEST_S + 1
        is_bare = song.format.name == "mp3" and song.metadata.keys() <= {"encoder"} and len(song.streams) == 1
        if not excerpt and is_short and is_bare and path.name == name_of(data := path.read_bytes(), ".mp3"):
            return data, ".mp3"  # an export
        return _mp3(_frames(song, excerpt or Excerpt(0, USUAL_S))), ".mp3"


@contextmanager
def _opened(path: Path) -> Iterator[InputContainer]:
    try:
        with path.open("rb") as file, av.open(file, "r", options=_OPTIONS, metadata_errors="replace") as song:
            yield song
    except (av.FFmpegError, IndexError, ValueError, OSError):
        raise _damaged() from None


def _damaged() -> InputError:
    return InputError(_("is damaged, or is not an MP3, M4A, OGG, FLAC or WAV sound"))


def _frames(song: InputContainer, excerpt: Excerpt) -> list[av.AudioFrame]:
    stream, found = song.streams.audio[0], []
    start_s, end_s = excerpt.start_s, excerpt.start_s + excerpt.length_s
    if start_s and song.duration and start_s >= song.duration / av.time_base:
        raise InputError(_("ends before its excerpt begins at {start} s", start=round(start_s)))
    if start_s > _RUN_UP_S:
        song.seek(int((start_s - _RUN_UP_S) * av.time_base))
    mono, samples = av.AudioResampler("s16p", "mono", _RATE_HZ), 0
    for frame in song.decode(stream):
        if frame.time is not None and frame.time + frame.samples / frame.sample_rate <= start_s:
            continue
        for part in mono.resample(frame):
            part.pts, samples = samples, samples + part.samples
            found.append(part)
        if start_s + samples / _RATE_HZ >= end_s:
            break
    if not found:
        raise _damaged()
    return found


def _mp3(frames: list[av.AudioFrame]) -> bytes:
    length_s = sum(frame.samples for frame in frames) / _RATE_HZ
    fade_s = min(_FADE_S, length_s / 10)
    fade = av.filter.Graph()
    source = fade.add_abuffer(
        sample_rate=_RATE_HZ, format="s16p", layout="mono", time_base=frames[0].time_base
    )
    fading = fade.add("afade", f"t=out:st={length_s - fade_s}:d={fade_s}")
    fade.link_nodes(source, fading, fade.add("abuffersink")).configure()
    with av.open(file := BytesIO(), "w", "mp3", options={"id3v2_version": "0"}) as mp3:
        stream = mp3.add_stream("mp3", _RATE_HZ, layout="mono", bit_rate=_BITS_A_SECOND)
        assert isinstance(stream, av.AudioStream)
        for frame in frames:
            fade.push(frame)
            faded = fade.pull()
            assert isinstance(faded, av.AudioFrame)
            mp3.mux(stream.encode(faded))
        mp3.mux(stream.encode(None))
    return file.getvalue()
