// What the TV shows besides the game, for a screen that stands in for it: the menu and pairing.

import { h } from "../dom.js";
import { pattern, rgb } from "../parts.js";
import { _ } from "../words.js";

export function overlay(view) {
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

export function invitation({ address, named_address: named }) {
  const code = h("img.qr", {
    key: address,
    src: `/address.svg?${address}`,
    alt: _("QR code of the address"),
  });
  return (
    address && [code, h("p.address", address, named && h("small", _("or {address}", { address: named })))]
  );
}
