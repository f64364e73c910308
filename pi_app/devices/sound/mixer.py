"""One opening of pygame's mixer, and what plays on which channel.

Every Sound is kept alive elsewhere while it plays: pygame frees a dropped one inside SDL's callback.
"""

import math

from pi_app.devices.sound.cues import RATE_HZ, TUNES
from pi_app.devices.sound.outputs import Output
from pi_app.platform.sdl import pygame

# 10.7 ms. Half of it would double the idle cost, and leave no room for the callback's wait for the GIL.
BUFFER_FRAMES = 512
CUE_CHANNELS = 8
_INTERRUPT_MS = 30
_MAKE_WAY_MS = 120
_FADE_MS = 300
# The built-in bed is quiet already. An owner's file is probably loud, so it is turned down.
_OWNERS_BED_GAIN = 0.25
_SONG_GAIN = 0.5  # records are mastered twice as loud as the cues
# Under the voice, 10 dB down.
DUCKED = 0.3
_MUSIC = (*TUNES, "token")

Sound = pygame.mixer.Sound


class Mixer:
    def __init__(self, output: Output) -> None:
        with output.chosen():
            # No changes allowed, so that sounds decoded for one device suit the next.
            pygame.mixer.init(RATE_HZ, -16, 1, BUFFER_FRAMES, output.sdl_name, allowedchanges=0)
        self.output = output
        pygame.mixer.set_num_channels(CUE_CHANNELS + 4)
        # The bed has two, so that it can resume while it is still fading out.
        self._voice, self._bed, self._last_bed, *cues = map(pygame.mixer.Channel, range(CUE_CHANNELS + 3))
        self._song = pygame.mixer.Channel(CUE_CHANNELS + 3)
        self._songs: list[Sound] = []  # the one that plays, and the one before, which may be fading
        self._cues = dict.fromkeys(cues, "")  # oldest first
        self._gain = 0.0
        self._bed_on = self._is_ducked = False
        self._bars_played = 0
        self._owners_bed: Sound | None = None
        self._phrase: Sound | None = None
        self._silence = Sound(buffer=bytes(64))

    def close(self) -> None:
        pygame.mixer.quit()

    @property
    def busy(self) -> bool:
        return bool(pygame.mixer.get_busy())

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        for channel in (self._voice, self._bed, self._last_bed, self._song, *self._cues):
            for sound in filter(None, (channel.get_sound(), channel.get_queue())):
                self._level(sound)

    def play(self, cue: str, sound: Sound, then: Sound | None = None) -> None:
        for channel, older in self._cues.items():
            if older == cue or (older in TUNES and cue in TUNES):
                self._fade(channel, _MAKE_WAY_MS)
        channel = min(self._cues, key=lambda channel: channel.get_busy())
        del self._cues[channel]
        self._cues[channel] = cue
        self._start(channel, sound)
        if then:
            channel.queue(self._level(then))

    def bars_played(self) -> int:
        """Call once before each `bed`, which fills the queue again."""
        self._bars_played += self._bed_on and not self._bed.get_queue()
        return self._bars_played

    def bed(self, bar: Sound, owners: bool) -> None:
        """Our bars are queued end to end, which SDL joins to the sample. The owner's bed loops."""
        self._owners_bed = bar if owners else None
        if not (self._bed_on and self._bed.get_busy()):
            self._bed, self._last_bed = self._last_bed, self._bed
            self._bed_on = True
            self._start(self._bed, bar, loops=-1 if owners else 0)
        if not owners:
            self._bed.queue(self._level(bar))

    def end_bed(self) -> None:
        self._bed_on = False
        self._fade(self._bed, _FADE_MS)

    def play_song(self, song: Sound) -> None:
        self._songs = [*self._songs[-1:], song]
        self._start(self._song, song)

    def end_song(self) -> None:
        self._fade(self._song, _FADE_MS)

    def speak(self, phrase: Sound) -> None:
        self._start(self._voice, phrase)
        self._phrase = phrase
        self.duck(True)

    def end_phrase(self) -> None:
        self._fade(self._voice, _INTERRUPT_MS)
        self.duck(False)

    def duck(self, is_ducked: bool) -> None:
        """Turn down the music that is playing. Later cues, such as the buzzer, play at full volume."""
        self._is_ducked = is_ducked
        for channel in (self._bed, self._song, *(one for one, cue in self._cues.items() if cue in _MUSIC)):
            channel.set_volume(DUCKED if is_ducked else 1.0)

    def hush(self) -> None:
        self.end_bed()
        self.end_song()
        self.end_phrase()
        for channel, cue in self._cues.items():
            if cue != "sleep":
                self._fade(channel, _FADE_MS)

    def _level(self, sound: Sound) -> Sound:
        gain = self._gain * (_OWNERS_BED_GAIN if sound is self._owners_bed else 1)
        gain *= _SONG_GAIN if sound in self._songs else 1
        # SDL has 128 steps and rounds down, which would make a low volume silent.
        sound.set_volume(math.ceil(gain * 128) / 128)
        return sound

    def _start(self, channel: "pygame.mixer.Channel", sound: Sound, loops: int = 0) -> None:
        channel.play(self._level(sound), loops)
        # A fade that was cut short leaves the channel turned down.
        channel.set_volume(DUCKED if self._is_ducked and channel is self._bed else 1.0)

    def _fade(self, channel: "pygame.mixer.Channel", fade_ms: int) -> None:
        if channel.get_busy():
            # pygame plays what is queued after a fade, and has no way to empty the queue.
            channel.queue(self._silence)
            channel.fadeout(fade_ms)
