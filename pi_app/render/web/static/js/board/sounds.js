// The table's sounds on a scoreboard. A browser allows them only after a tap.

const STALE_MS = 1000;
const SONG_PAUSE_S = 1;
const BED_AHEAD_S = 1.2; // the table names a bar about once a second

const decoded = new Map();
let audio;
let tune;
let playing = [];
let bed = { sources: [], until: 0 };

export function allowSounds() {
  audio = audio ?? new (window.AudioContext ?? window.webkitAudioContext)();
  audio.resume();
}

export async function hear({ name, is_tune: isTune, is_bed: isBed, pips_ms: pipsMs, songs }) {
  if (!audio) return;
  if (songs) return playSongs(songs);
  if (!name) return endBed();
  const [askedMs, ownBed] = [performance.now(), bed];
  const [sound, pips] = await Promise.all([load(name), pipsMs && load("pips")]);
  if (!sound || performance.now() - askedMs > STALE_MS) return;
  if (isBed) return ownBed === bed && queueBar(sound);
  const source = play(sound, 0);
  if (pips) play(pips, audio.currentTime + sound.duration, pipsMs / 1000);
  if (!isTune) return;
  tune?.stop();
  tune = source;
}

async function playSongs(urls) {
  playing.forEach((source) => source.stop());
  const own = (playing = []);
  let at = 0;
  for (const url of urls) {
    const song = await decode(url).catch(() => null);
    if (own !== playing) return;
    if (!song) continue;
    at = Math.max(at, audio.currentTime);
    own.push(play(song, at));
    at += song.duration + SONG_PAUSE_S;
  }
}

const decode = async (url) => audio.decodeAudioData(await (await fetch(url)).arrayBuffer());

function load(name) {
  if (!decoded.has(name)) decoded.set(name, decode(`/board/sounds/${name}`).catch(() => void decoded.delete(name)));
  return decoded.get(name);
}

function play(buffer, at, length) {
  const source = Object.assign(audio.createBufferSource(), { buffer });
  source.connect(audio.destination);
  source.start(at, 0, length);
  return source;
}

function queueBar(bar) {
  if (bed.until - audio.currentTime > BED_AHEAD_S) return;
  const at = Math.max(bed.until, audio.currentTime);
  bed.sources = [...bed.sources.slice(-1), play(bar, at)];
  bed.until = at + bar.duration;
}

function endBed() {
  bed.sources.forEach((source) => source.stop());
  bed = { sources: [], until: 0 };
}
