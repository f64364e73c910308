// Nobody scrolls a TV, a host who is marking has no hand to spare, and a word is read whole.

import { state } from "./state.js";

const SMALLEST = 0.5;
const SMALLEST_WORDS = 0.7;
const WIDE_PX = 700;
const WORDS = "button, .headline, .who b, .stat b, .poster b";

const fitted = new WeakMap(); // by element: the text and the sizes that it was fitted for
const warned = new WeakMap(); // by warning: the text that it was brought into view with
let followed = null;

/** Call after a new view has been drawn. */
export function keepInSight() {
  if (state.isScoreboard) shrinkToFit();
  const line = document.querySelector(".line.turn");
  if (line !== followed) line?.scrollIntoView({ block: "nearest" });
  followed = line;
}

/** Call after every drawing. The page scrolls to a warning or an error that is new. */
export function showWarnings() {
  // Backwards, so that the first one is in view if there is not room for all.
  for (const warning of [...document.querySelectorAll(".warning")].reverse()) {
    if (warned.get(warning) !== warning.textContent) warning.scrollIntoView({ block: "nearest" });
    warned.set(warning, warning.textContent);
  }
}

/** Make the letters smaller where a word is wider than its place. Only one that is still too wide is broken. */
export function fitWords() {
  const { fontSize } = getComputedStyle(document.documentElement);
  for (const element of document.querySelectorAll(WORDS)) {
    const { style } = element;
    const need = () => `${fontSize} ${element.clientWidth} ${element.textContent}`;
    if (fitted.get(element) === need()) continue;
    const spills = () => [element, ...element.children].some((part) => part.scrollWidth > part.clientWidth);
    style.fontSize = "";
    style.overflowWrap = "normal";
    const fullPx = parseFloat(getComputedStyle(element).fontSize);
    for (let share = 0.95; share > SMALLEST_WORDS - 0.01 && spills(); share -= 0.05) {
      style.fontSize = `${fullPx * share}px`;
    }
    if (spills()) style.overflowWrap = "";
    fitted.set(element, need());
  }
}

function shrinkToFit() {
  const main = document.querySelector("main");
  const { style } = document.documentElement;
  style.removeProperty("--fit");
  fitWords();
  if (!main || innerWidth < WIDE_PX) return;
  for (let fit = 0.95; fit >= SMALLEST && main.scrollHeight > main.clientHeight; fit -= 0.05) {
    style.setProperty("--fit", fit);
    fitWords();
  }
}

addEventListener("resize", () => {
  fitWords();
  keepInSight();
});
