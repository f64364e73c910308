// Joins the socket to the page.

import { untilNextSecondMs } from "./clock.js";
import { patch } from "./dom.js";
import { fitWords, keepInSight, showWarnings } from "./fit.js";
import { gameOf } from "./games.js";
import { tellOfUnjoined } from "./modes/joining.js";
import { stayAwake } from "./net/awake.js";
import { arrive, followWhileLost, kept, prepareToFollow } from "./net/door.js";
import { Link } from "./net/link.js";
import { page } from "./page.js";
import { isJoined, joinPanel, takeScannedCode } from "./panels/join.js";
import { editor } from "./panels/own-quiz.js";
import { closePanels, openPanel, state } from "./state.js";
import { watchButtons } from "./taps.js";
import { speak } from "./words.js";

const GUARD_MS = 2000;

let secondTimer;
let guardTimer;
let isDrawing = false;

state.redraw = () => {
  // Removing a field makes it lose the focus, and its handler asks for a drawing in the middle of this one.
  if (isDrawing) return queueMicrotask(state.redraw);
  isDrawing = true;
  try {
    watchButtons(() => {
      patch(document.body, page());
      fitWords();
      showWarnings();
    });
  } finally {
    isDrawing = false;
  }
  clearTimeout(secondTimer);
  if (state.view?.clock?.state === "running") secondTimer = setTimeout(state.redraw, untilNextSecondMs());
};

function show({ view, hasOldClock }) {
  const before = state.view;
  Object.assign(state, { view: asShown(view), viewAtMs: hasOldClock ? state.viewAtMs : Date.now() });
  const hasBuzzed = before?.clock?.state === "running" && view.clock?.state === "ended";
  if (hasBuzzed || (before && before.phase !== "over" && view.phase === "over")) guard();
  // A host who has handed over keeps nothing of the console.
  if (before?.you?.host && !view.you?.host) closePanels();
  else if (state.panels.some((panel) => panel.isStale?.())) closePanels();
  tellOfUnjoined(view);
  if (!before) offerToJoin();
  if (!before && view.you?.host && kept("writing")) editor().then(({ goOnWriting }) => goOnWriting());
  prepareToFollow(view);
  state.link.noteRace(view.race);
  document.documentElement.lang = view.language;
  speak(view.language).then((hasChanged) => {
    if (!hasChanged) return;
    state.redraw();
    keepInSight();
  });
}

/** A result that the match has left behind stays on a screen that has no buttons for what comes next. */
function asShown(view) {
  if (!view.picture || view.you || view.menu_page || view.pairing) return view;
  return { ...view, ...view.picture, ...(view.asleep && { prompt: view.prompt }) };
}

/** The page has come from the QR code, or was reloaded while a name was being typed. */
function offerToJoin() {
  if (kept("joining") && !state.isScoreboard && !isJoined(state.view)) openPanel(joinPanel());
  else kept("joining", "");
}

function guard() {
  state.isGuarded = true;
  clearTimeout(guardTimer);
  guardTimer = setTimeout(() => {
    state.isGuarded = false;
    state.redraw();
  }, GUARD_MS);
}

state.link = new Link(state.isScoreboard ? "?board&parts" : "?parts", {
  onMessage(message) {
    if (message.type === "view") show(message);
    state.panels.forEach((panel) => panel.hear?.(message));
    state.board?.hear(message);
    if (message.type === "sound") return;
    state.redraw();
    if (message.type === "view") keepInSight();
  },
  onOnline(isOnline) {
    state.isOffline = !isOnline;
    followWhileLost(!isOnline, state.view?.named_address);
    if (isOnline) {
      state.panels.forEach((panel) => panel.resume?.());
      if (state.view) gameOf(state.view).resume?.();
    }
    state.redraw();
  },
});
takeScannedCode();
// A second scan into the same tab changes only the end of the address.
addEventListener("hashchange", () => location.hash && location.reload());
addEventListener("click", () => (state.view?.you || state.view?.join_code) && stayAwake());
document.addEventListener("visibilitychange", () => !document.hidden && state.view?.you && stayAwake());
const loadBoard = () => import("./board/board.js").then(({ board }) => (state.board = board));
Promise.all([arrive(), state.isScoreboard && loadBoard()]).then(() => state.link.open());
state.redraw();
