// Pieces that more than one game is drawn with.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { _ } from "./words.js";

export const rgb = (colour) => `rgb(${colour.join(" ")})`;

/** Dark or light, whichever reads on that colour. */
export const inkOn = ([red, green, blue]) =>
  0.3 * red + 0.59 * green + 0.11 * blue > 135 ? "#10142b" : "#fff";

export const letter = (at) => String.fromCharCode(65 + at);

export const badge = (name) => h("div.badge", icon(name));

export const stat = (label, value) => h("div.stat", { key: label }, h("small", label), h("b", value));

export function mark(isRight) {
  if (isRight === undefined) return h("span.mark");
  const name = isRight ? "right" : "wrong";
  return h(`span.mark.${name}`, icon(name, isRight ? _("Right") : _("Wrong")));
}

export function options(texts) {
  return (
    texts.length > 0 &&
    h(
      "ol.options",
      texts.map((text, at) => h("li", h("b", letter(at)), text)),
    )
  );
}

export const warning = (text) => text && h("p.warning", text);

/** The four colours that the ring shows while a phone waits, clockwise from the top. */
export function pattern(colours) {
  const name = ([red, green, blue]) => {
    if (red && green) return blue ? _("white") : _("yellow");
    return red ? _("red") : blue ? _("blue") : _("green");
  };
  const names = colours.map(name).join(", ");
  return h(
    "figure.pattern",
    h(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      colours.map((colour, at) =>
        h("circle", { cx: 50, cy: 50, r: 40, pathLength: 100, vars: { colour: rgb(colour), at } }),
      ),
    ),
    h("figcaption", _("Clockwise from the top: {colours}", { colours: names })),
  );
}

/** A question's picture or sound. The room hears a song already, so a phone plays it only when asked. */
export function played(media) {
  if (!media) return null;
  const props = { key: media.url, src: media.url };
  return media.kind === "picture"
    ? h("img.media", { ...props, alt: _("The question's picture") })
    : h("audio.media", { ...props, controls: "", preload: "none" });
}
