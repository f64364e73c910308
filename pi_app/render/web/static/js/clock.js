// The clock counts down here, from the last view. The table alone decides when it has ended.

import { h } from "./dom.js";
import { state } from "./state.js";
import { _ } from "./words.js";

const LOW_MS = 10_000;

export function remainingMs() {
  const { clock } = state.view;
  // By the date, since the page's own clock stands still while a phone sleeps.
  const goneMs = clock.state === "running" ? Math.max(0, Date.now() - state.viewAtMs) : 0;
  return Math.max(0, clock.remaining_ms - goneMs);
}

export const untilNextSecondMs = () => (remainingMs() % 1000 || 1000) + 1;

export function digits() {
  const seconds = Math.ceil(remainingMs() / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function dial() {
  const { clock } = state.view;
  const share = remainingMs() / clock.total_ms;
  const is = { [clock.state]: true, low: clock.state !== "ready" && remainingMs() <= LOW_MS };
  const circle = { cx: 50, cy: 50, r: 45, pathLength: 100 };
  return h(
    "div.dial",
    { is, role: "timer", "aria-label": _("Time left") },
    h(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      h("circle.track", circle),
      share > 0 && h("circle.left", { ...circle, vars: { gone: 100 * (1 - share) } }),
    ),
    h("b", digits()),
    clock.state === "paused" && h("small", _("Paused")),
  );
}
