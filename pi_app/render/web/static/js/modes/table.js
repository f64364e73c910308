// What the TV shows besides the game, for a screen that stands in for it: the menu and pairing.

import { h } from "../dom.js";
import { post } from "../net/door.js";
import { pattern, rgb } from "../parts.js";
import { state } from "../state.js";
import { _ } from "../words.js";

const TILES_ACROSS = 4;

export function overlay(view) {
  if (view.consent) return h("section.card.overlay", h("h2", view.consent.text), h("p", view.consent.detail));
  if (view.menu_page) return page(view.menu_page);
  if (view.teaching) return h("section.card.overlay", h("p.lead", view.prompt));
  return view.pairing && pairing(view);
}

/** A page of the menu or of a short question. */
export function page({ title, note, text, items, at: lit, above, below, shape }) {
  const row = (item, at) =>
    h(
      "li",
      { "aria-current": at === lit, vars: { dot: item.colour && rgb(item.colour) } },
      h("span", item.label),
      h("small", item.detail),
    );
  const tile = ({ label, detail }, at) =>
    h("li.card", { "aria-current": at === lit }, h("b", label), detail && h("small", detail));
  const columns = Math.ceil(items.length / Math.ceil(items.length / TILES_ACROSS));
  return h(
    shape === "tiles" ? "section.asking" : "section.card.overlay",
    h("h2", title),
    note && h("p.quiet", note),
    text && h("p.typed", text),
    shape === "tiles"
      ? h("ol.cells", { vars: { columns } }, items.map(tile))
      : h("ul.menu", { is: { above: above > 0, below: below > 0 } }, items.map(row)),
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
  return [picture, words];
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
