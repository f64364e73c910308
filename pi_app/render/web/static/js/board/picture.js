// The TV's own picture, laid over the plain scoreboard. That stays for screen readers, and shows whenever
// the picture cannot: on an upright screen, or while the table is out of reach.

const WIDE = matchMedia("(min-width: 700px) and (orientation: landscape)");
const RETRY_MS = 3000;
const SILENT_MS = 8000;

let stream;

export function showPicture(canvas) {
  const restart = () => {
    stream?.abort();
    const own = (stream = new AbortController());
    if (!WIDE.matches) return void (canvas.hidden = true);
    watch(canvas, own)
      .catch(() => {})
      .then(() => {
        if (own !== stream) return;
        canvas.hidden = true;
        setTimeout(() => own === stream && restart(), RETRY_MS);
      });
  };
  WIDE.addListener(restart);
  restart();
}

async function watch(canvas, own) {
  const height = Math.min(screen.width, screen.height) * devicePixelRatio > 800 ? 1080 : 720;
  const answer = await fetch(`/board/picture?height=${height}`, { signal: own.signal });
  if (!answer.ok) return;
  const [reader, decoder, pictures] = [answer.body.getReader(), new TextDecoder(), new Map()];
  for (let rest = ""; ; ) {
    const silence = setTimeout(() => own.abort(), SILENT_MS);
    const { value, done } = await reader.read().finally(() => clearTimeout(silence));
    if (done) return;
    const lines = (rest + decoder.decode(value)).split("\n");
    rest = lines.pop();
    const frames = lines.filter(Boolean).map((line) => JSON.parse(line));
    await Promise.all(frames.flatMap((frame) => Object.entries(frame.new).map((each) => load(pictures, ...each))));
    // A slow browser paints only the newest.
    if (frames.length && !own.signal.aborted) paint(canvas, frames[frames.length - 1], pictures);
    frames.forEach((frame) => frame.dropped.forEach((number) => pictures.delete(number)));
  }
}

function load(pictures, number, { url, has_ends: hasEnds }) {
  const image = new Image();
  pictures.set(Number(number), { image, hasEnds });
  return new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
}

function paint(canvas, { size: [width, height], laid }, pictures) {
  if (canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { alpha: false });
  for (const sprite of laid) {
    context.globalAlpha = sprite.polygons ? 1 : sprite[5] / 255;
    if (sprite.polygons) sprite.polygons.forEach((polygon) => fill(context, ...polygon));
    else lay(context, pictures.get(sprite[0]), ...sprite.slice(1));
  }
  canvas.hidden = false;
}

function fill(context, [red, green, blue], points) {
  context.fillStyle = `rgb(${red},${green},${blue})`;
  context.beginPath();
  points.forEach((point) => context.lineTo(...point));
  context.fill();
}

/** A panel keeps its two ends, and its middle is stretched or left out. */
function lay(context, { image, hasEnds }, x, y, w, h) {
  if (!hasEnds || image.width === w) return context.drawImage(image, x, y, w, h);
  const end = Math.floor((Math.min(image.width, w) - 1) / 2);
  context.drawImage(image, 0, 0, end, h, x, y, end, h);
  context.drawImage(image, end, 0, 1, h, x + end, y, w - 2 * end, h);
  context.drawImage(image, image.width - end, 0, end, h, x + w - end, y, end, h);
}
