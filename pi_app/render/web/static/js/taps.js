// Every tap on a button passes here first. One that cannot have been meant for that button is dropped: the
// second half of a double tap, a tap on a button that came under the finger too lately to have been seen,
// and for longer a second tap on a spot to which the first has given another meaning.
//
// A button counts as new when its words change, or its `data-means` if it has one. `data-repeats` lets a
// button, such as a number's plus, be tapped as fast as one likes. `data-quick` is for a mark, which means
// the same after the game has moved a step.
//
// Every time is read from `performance.now()`. An event's own stamp parts from it on an iPhone that has slept.

import { state } from "./state.js";

const DOUBLE_MS = 300;
const UNSEEN_MS = 300;
const CHANGED_MS = 1200;
const MASHING_MS = 600;
const ANSWER_MS = 2000; // a change within this time of a tap is taken for its result
const FINGER_PX = 40;

const arrivals = new WeakMap(); // by button: when it came, and from where if it only moved
let downMs = null;
let lastTap = null;
let lastTaken = null; // the last tap that was let through, with the buttons that have `changed` since

/** Runs `draw`, and notes the buttons that it brought, changed or moved. */
export function watchButtons(draw) {
  const before = survey();
  draw();
  const atMs = performance.now();
  for (const [button, { meaning, box }] of survey()) {
    const was = before.get(button);
    const isNew = was?.meaning !== meaning;
    const hasMoved = !isNew && (was.box.x !== box.x || was.box.y !== box.y);
    if (isNew) arrivals.set(button, { atMs });
    else if (hasMoved) {
      const earlier = arrivals.get(button);
      const from = earlier && atMs - earlier.atMs < UNSEEN_MS ? earlier.from : was.box;
      arrivals.set(button, { atMs, from });
    }
    if (!lastTaken || atMs - lastTaken.atMs > ANSWER_MS || lastTaken.changed.has(button)) continue;
    if (isNew || (hasMoved && button !== lastTaken.button && !holds(was.box, lastTaken)) || isSpent(button)) {
      lastTaken.changed.set(button, atMs);
      if (holds(box, lastTaken)) button.animate({ opacity: [0.35, 0.5, 1], offset: [0, 0.9] }, CHANGED_MS);
    }
  }
}

function survey() {
  const describe = (button) => ({
    meaning: button.dataset.means ?? button.getAttribute("aria-label") ?? button.textContent,
    box: button.getBoundingClientRect(),
  });
  return new Map(
    [...document.querySelectorAll("button:enabled")].map((button) => [button, describe(button)]),
  );
}

const holds = (box, { x, y }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

const isSamePlace = (tap, other) =>
  tap.button === other.button || Math.hypot(tap.x - other.x, tap.y - other.y) < FINGER_PX;

/** The words may be the same, as with Roll, and yet it is now somebody else's. */
function isSpent(button) {
  const mayRepeat = "quick" in button.dataset || "repeats" in button.dataset;
  return button === lastTaken.button && !mayRepeat && state.view?.step !== lastTaken.step;
}

function isSecond(tap) {
  if (!lastTap || (tap.button === lastTap.button && "repeats" in tap.button.dataset)) return false;
  return isSamePlace(tap, lastTap) && tap.atMs - lastTap.atMs < DOUBLE_MS;
}

function isUnseen(tap) {
  const { atMs: cameMs, from } = arrivals.get(tap.button) ?? {};
  return tap.atMs - cameMs < UNSEEN_MS && !(from && holds(from, tap));
}

function isForWhatWasThere(tap) {
  if (!lastTaken?.changed.has(tap.button) || !isSamePlace(tap, lastTaken)) return false;
  return tap.atMs - lastTaken.changed.get(tap.button) < CHANGED_MS || tap.atMs - lastTap.atMs < MASHING_MS;
}

function sift(event) {
  // From when the finger came down, since the button can change while it rests there.
  const atMs = downMs ?? performance.now();
  downMs = null;
  const button = event.target.closest("button");
  if (!button) return;
  // A key's click has no place of its own.
  const box = button.getBoundingClientRect();
  const [x, y] = [event.clientX || box.x + box.width / 2, event.clientY || box.y + box.height / 2];
  const tap = { button, x, y, atMs };
  if (isSecond(tap) || isUnseen(tap) || isForWhatWasThere(tap)) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTaken = { ...tap, atMs: performance.now(), step: state.view?.step, changed: new Map() };
  lastTap = tap;
}

addEventListener("pointerdown", () => (downMs = performance.now()), true);
addEventListener("pointercancel", () => (downMs = null), true);
addEventListener("keydown", () => (downMs = null), true);
addEventListener("click", sift, true);
