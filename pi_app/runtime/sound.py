"""Updates the speaker and the voice from the table. Their failures never stop play."""

import logging
from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from pathlib import Path

from pi_app.api.view import Record
from pi_app.devices.sound import Speaker, tension
from pi_app.devices.sound.cues import FILES, PIP_MS, TUNES
from pi_app.devices.sound.voice import espeak, piper
from pi_app.engine import media
from pi_app.engine.table import Table
from pi_app.questions.media import stored

log = logging.getLogger(__name__)

_BED_MS = 900  # the speaker wants the time about once a second, and the checkpoint wakes us that often
_BAR_MS = 2000  # roughly
# Speech is prepared after the move is shown, one line at a time, so that it delays no press.
_LOOK_AFTER_MS = 100
_LOOK_STEP_MS = 5
_LOOK_UNTIL_MS = 1000  # before the buzzer. A step that opens a pack takes a while.
# The voice lets these sound before it talks over them.
_STINGS = ("end", "token", "win", "lose")
_STING_S = 1.0


class SoundOutput:
    def __init__(self, speaker: Speaker, record_speech: Callable[[list[str]], None], packs: Path) -> None:
        """`record_speech` is told what the voice is given, whether or not it is on."""
        self.next_ms = inf
        self.listeners: list[Callable[[Record], None]] = []  # who play the same sounds elsewhere
        self._speaker, self._record_speech = speaker, record_speech
        self.coming: list[str] = []  # pictures and songs to make ready
        self._read_media = partial(stored.read, packs)
        self._songs: tuple[str, ...] = ()
        self._songs_for: object = None
        self._table: Table | None = None
        self._volume: int | None = None
        self._bed_ms: float | None = None
        self._asleep = self._is_speaking = self._has_stung = False
        self._looked_from: object = None
        self._coming: Iterator[str] = iter(())
        self._found: list[str] = []

    def update(self, table: Table, now_ms: float) -> None:
        speaker, chosen = self._speaker, table.preferences
        if table is not self._table:
            self._table = table
            table.set_device(
                can_read=partial(self._can_read, table), sound_now=partial(self._play_cues, table)
            )
        if (volume := 0 if chosen.mute else chosen.volume) != self._volume:
            self._volume = volume
            speaker.set_volume(volume)
        if self._asleep and not table.asleep:
            speaker.rest(False)
        self._play_cues(table)
        self._update_songs(table)
        self._update_voice(table, now_ms)
        self._has_stung = False
        self._update_bed(table, now_ms)
        if table.asleep and not self._asleep:
            speaker.hush()
            speaker.rest(True)
        self._asleep = table.asleep

    def _play_cues(self, table: Table) -> None:
        for cue in table.take_cues():
            self._speaker.play(cue.name, table.match.game.id, cue.pips)
            self._has_stung |= cue.name in _STINGS
            own = f"{table.match.game.id}-{cue.name}"
            name = own if own in FILES else cue.name
            self._tell(name=name, is_tune=cue.name in TUNES, pips_ms=cue.pips * PIP_MS)

    def _update_songs(self, table: Table) -> None:
        if (revision := (table, table.open_revision)) == self._songs_for:
            return
        self._songs_for, songs, was_coming = revision, media.songs(table), self.coming
        if songs != self._songs:
            self._songs = songs
            self._speaker.play_songs(songs, self._read_media)
            self._tell(songs=[f"/media/{name}" for name in songs])
        self.coming = media.coming(table)
        if self.coming != was_coming and self.coming and self.coming[0].endswith(".mp3"):
            self._speaker.prepare_song(self.coming[0], self._read_media)

    def _tell(self, **sound: object) -> None:
        for listener in self.listeners:
            listener(sound)

    def _can_read(self, table: Table) -> bool:
        """Whether home should let the device read. The robot's voice does so only if it was chosen."""
        chosen = table.preferences
        if chosen.voice == "off" or chosen.mute or not chosen.volume:
            return False
        has_piper = piper.model_for(self._speaker.voices, chosen.language)
        return bool(has_piper or (chosen.voice == "on" and espeak.program()))

    def _update_voice(self, table: Table, now_ms: float) -> None:
        speaker, chosen, (spoken, is_cut_off) = self._speaker, table.preferences, table.take_speech()
        is_wanted = chosen.voice == "on" or (chosen.voice == "reader" and table.match.device_reads)
        was_speaking, self._is_speaking = self._is_speaking, is_wanted and not table.asleep
        if was_speaking and (is_cut_off or not self._is_speaking):
            speaker.cut_off()
        if was_speaking and not self._is_speaking:
            speaker.announcer.close()
            self.next_ms, self._looked_from = inf, None
        if self._is_speaking and spoken:
            speaker.say(spoken, chosen.language, _STING_S * self._has_stung)
        self._record_speech(spoken)
        if self._is_speaking:
            self._look_ahead(table, now_ms)

    def _look_ahead(self, table: Table, now_ms: float) -> None:
        language = table.preferences.language
        if (place := (table.match.key, table.step, language)) != self._looked_from:
            self._looked_from, self._found = place, []
            self._coming, self.next_ms = self._lines(table), now_ms + _LOOK_AFTER_MS
        if now_ms < self.next_ms:
            return
        clock = table.match.running_clock
        if table.buttons_down() or (clock and clock.remaining_ms(now_ms) < _LOOK_UNTIL_MS):
            self.next_ms = now_ms + _LOOK_AFTER_MS
            return
        if (line := next(self._coming, None)) is None:
            self._speaker.prepare(self._found, language)
            self.next_ms = inf
        else:
            self._found.append(line)
            self.next_ms = now_ms + _LOOK_STEP_MS

    def _lines(self, table: Table) -> Iterator[str]:
        if piper.model_for(self._speaker.voices, table.preferences.language):
            try:
                yield from table.lines_ahead()
            except Exception:  # A failure of the voice must not stop the game.
                log.exception("The voice could not look ahead")

    def _update_bed(self, table: Table, now_ms: float) -> None:
        clock, timing = table.match.running_clock, table.match.game.timing
        if clock and timing and timing.has_bed and not self._songs:
            if self._bed_ms is None or now_ms >= self._bed_ms + _BED_MS:
                self._bed_ms = now_ms
                self._speaker.bed(clock.remaining_ms(now_ms), clock.total_ms)
                bar = tension.bar(clock.remaining_ms(now_ms), clock.total_ms, int(now_ms // _BAR_MS))
                self._tell(name=bar, is_bed=True)
        elif self._bed_ms is not None:
            self._bed_ms = None
            self._speaker.bed(None, 0)
            self._tell(name=None, is_bed=True)
