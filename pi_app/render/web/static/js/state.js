// What the page knows, and the few ways in which it changes.

import { _ } from "./words.js";

const TOAST_MS = 4000;

export const state = {
  link: null,
  view: null,
  viewAtMs: 0,
  isOffline: false,
  isGuarded: false, // just after the buzzer, when a late tap must not start the next thing
  isScoreboard: location.pathname === "/board",
  board: null, // what only the scoreboard loads
  // Open in place of the game, the last on top: {title(), draw(), hear?(message), resume?(), close?(), isStale?()}.
  panels: [],
  toast: null,
  redraw: () => {},
};

let toastTimer;

export function toast(text) {
  state.toast = text;
  clearTimeout(toastTimer);
  toastTimer = text && setTimeout(() => toast(null), TOAST_MS);
  state.redraw();
}

/** Send a command, asking nothing: pages use `take` or `give`. Resolves to whether it was done. */
export async function act(...command) {
  navigator.vibrate?.(12);
  const stale = state.toast;
  const { refused, isLost } = await state.link.command(command, state.view.step);
  if (isLost) toast(_("The table did not answer. Check whether that counted"));
  else if (refused || state.toast === stale) toast(refused);
  return !refused && !isLost;
}

export function openPanel(panel) {
  catchBack();
  state.panels.push(panel);
  panel.resume?.();
  showPanel();
}

export function closePanels(count = Infinity) {
  state.panels.splice(-count).forEach((panel) => panel.close?.());
  showPanel();
}

function showPanel() {
  state.redraw();
  document.querySelector("h1")?.focus();
}

// One spare entry, so that the phone's own Back button closes a panel, and not the page.
function catchBack() {
  if (history.state !== "panel") history.pushState("panel", "");
}

addEventListener("popstate", () => {
  closePanels(1);
  if (state.panels.length) catchBack();
});
