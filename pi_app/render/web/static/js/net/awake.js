// Keeps the screen on. The wake lock needs HTTPS, so on plain HTTP an unseen video plays instead.

let video = null;

/** Call from a tap, and when the page comes back into view. */
export function stayAwake() {
  if (navigator.wakeLock) return void navigator.wakeLock.request("screen").catch(() => {});
  video ??= makeVideo();
  if (video.paused) video.play().catch(() => {});
}

function makeVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const made = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  const pen = canvas.getContext("2d");
  made.srcObject = canvas.captureStream?.() ?? null;
  pen.fillRect(0, 0, 2, 2);
  made.className = "awake";
  made.setAttribute("aria-hidden", true);
  // Beside the body, which each drawing empties of all else.
  return document.documentElement.appendChild(made);
}
