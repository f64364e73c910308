// What the TV shows besides the game, for a screen that stands in for it: the menu and pairing.

import { h } from "../dom.js";
import { post } from "../net/door.js";
import { pattern, rgb } from "../parts.js";
import { state, toast } from "../state.js";
import { _ } from "../words.js";

export function overlay(view) {
  if (view.consent) return h("section.card.overlay", h("h2", view.consent.text), h("p", view.consent.detail));
  if (view.menu_page) return menu(view.menu_page);
  if (view.teaching) return h("section.card.overlay", h("p.lead", view.prompt));
  return view.pairing && pairing(view);
}

function menu(page) {
  const row = (item, at) =>
    h(
      "li",
      { "aria-current": at === page.at, vars: { dot: item.colour && rgb(item.colour) } },
      h("span", item.label),
      h("small", item.detail),
    );
  return h(
    "section.card.overlay",
    h("h2", page.title),
    page.note && h("p.quiet", page.note),
    page.takes_text && h("p.typed", page.text),
    h("ul.menu", { is: { above: page.above > 0, below: page.below > 0 } }, page.items.map(row)),
  );
}

function pairing(view) {
  const colours = view.pairing.pattern;
  return h("section.card.overlay", h("p.lead", view.prompt), colours ? pattern(colours) : invitation(view));
}

let drawing = {}; // of the QR code with the join code in it: {text, path, side}

export function invitation({ address, named_address: named, join_code: code }) {
  if (!address) return null;
  const words = h("p.address", address, named && h("small", _("or {address}", { address: named })));
  if (code) return [qrWithCode(address, code), h("div", h("p.join-code", code), words)];
  const picture = h("img.qr", { key: address, src: `/address.svg?${address}`, alt: _("QR code of the address") });
  const ask = async () => toast((await post("/join/screen")).error);
  // The field is null while the door is shut, and missing on a screen that has not been let in.
  return [picture, words, code === undefined && h("button", { onclick: ask }, _("Show the code here"))];
}

function qrWithCode(address, code) {
  const text = `${address}#${code}`;
  if (drawing.text !== text) {
    const asked = (drawing = { text });
    post("/join/qr", { code }).then((answer) => Object.assign(asked, answer) && state.redraw());
  }
  const { path, side = 1 } = drawing;
  const props = { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": _("QR code of the address") };
  return h("svg.qr", props, path && h("path", { d: path }));
}
