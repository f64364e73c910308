// Names that the host types at home. One that is typed counts, with or without a tap on Join.

import { h } from "../dom.js";
import { textBox } from "../fields.js";
import { give } from "../offers.js";
import { state, toast } from "../state.js";
import { _ } from "../words.js";

const drafts = new Map(); // by podium
const sending = new Set();

const typedAt = (podium) => drafts.get(podium)?.trim();
const typedPodiums = () => [...drafts.keys()].filter(typedAt).sort((one, other) => one - other);

export const isTypedAt = (podium) => Boolean(typedAt(podium)) && !sending.has(podium);
export const isAnyTyped = () => typedPodiums().length > 0;

async function join(podium, name) {
  if (sending.has(podium)) return false;
  sending.add(podium);
  const isDone = await give("home", "join", String(podium), name);
  if (isDone) drafts.delete(podium);
  sending.delete(podium);
  state.redraw();
  return isDone;
}

/** Resolves to whether all have joined. A name that is refused stays in its field. */
export async function joinTyped() {
  for (const podium of typedPodiums()) if (!(await join(podium, typedAt(podium)))) return false;
  return true;
}

/** Call with each view, since somebody at the table may go on before the host has. */
export function tellOfUnjoined({ home }) {
  for (const { podium, name } of home?.seats ?? []) if (typedAt(podium) === name) drafts.delete(podium);
  if (home?.step === "players" || !isAnyTyped()) return;
  const names = typedPodiums().map(typedAt).join(", ");
  drafts.clear();
  toast(_("Typed, but not joined: {names}", { names }));
}

export function joining(podium, offer) {
  const [ask] = offer.asks;
  const set = (text) => {
    drafts.set(podium, text);
    state.redraw();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    join(podium, typedAt(podium) || ask.default);
  };
  const label = _("Name at podium {number}", { number: podium });
  return h(
    "form.person",
    { onsubmit },
    textBox({ label, hint: ask.default || ask.label }, drafts.get(podium) ?? "", set),
    h("button.join", { "aria-label": offer.label, disabled: state.isOffline }, _("Join")),
  );
}
