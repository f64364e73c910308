// The requests by which a page gets in, and what it keeps so that it can come back.

import { _ } from "../words.js";

const LOST_MS = 6000;
const LOOK_MS = 3000;

/** Resolves to the answer's fields, or to `{error, status}`. */
export async function post(path, fields = {}) {
  try {
    const answer = await fetch(path, { method: "POST", body: JSON.stringify(fields) });
    return answer.ok ? await answer.json() : { error: await answer.text(), status: answer.status };
  } catch {
    return { error: _("The connection was lost. Try again") };
  }
}

/** Text that outlasts a reload. Where a browser refuses storage, it does not. */
export function kept(name, text) {
  try {
    if (text !== undefined) sessionStorage.setItem(name, text);
    return sessionStorage.getItem(name) ?? "";
  } catch {
    return text ?? "";
  }
}

let spareKey = null;
let lookTimer = null;

/** A cookie is for one address. Call before connecting, in case this page has followed the table here. */
export async function arrive() {
  const [, key] = /^#back=(\w+)$/.exec(location.hash) ?? [];
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  await fetch("/hello", { method: "POST" }).catch(() => {});
  await post("/join/back", { key });
}

/** Call with each view. */
export async function prepareToFollow({ you, guest, named_address: named }) {
  if (!(you || guest)) spareKey = null;
  else if (spareKey === null && named && !named.startsWith(location.origin)) {
    spareKey = "";
    spareKey = (await post("/join/key")).key ?? null;
  }
}

/** While the table is lost, look for it under its name, in case its address has changed. */
export function followWhileLost(isLost, named) {
  if (!isLost) {
    clearTimeout(lookTimer);
    lookTimer = null;
  } else if (lookTimer === null && spareKey && named) {
    const look = async () => {
      lookTimer = setTimeout(look, LOOK_MS);
      const isThere = await fetch(`${named}static/icon.svg`, { mode: "no-cors" }).catch(() => false);
      if (isThere && lookTimer !== null) location.replace(`${named}#back=${spareKey}`);
    };
    lookTimer = setTimeout(look, LOST_MS);
  }
}
