import { h } from "./dom.js";

const PATHS = {
  right: "M4 13l5 5L20 6",
  wrong: "M6 6l12 12M18 6L6 18",
  bank: "M12 3v11M7 10l5 5 5-5M4 16v4h16v-4",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  start: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  more: "M4 6h16M4 12h16M4 18h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  link: "M10 8H6a4 4 0 0 0 0 8h4M14 8h4a4 4 0 0 1 0 8h-4M8 12h8",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z",
  question: "M7.5 8a4.5 4.5 0 1 1 6.5 4q-2 1-2 3.5M12 20v.1",
  box: "M12 3l9 4v10l-9 4-9-4V7zM3 7l9 4 9-4M12 11v10",
  "carry-on": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M10 8l6 4-6 4z",
  "no-box": "M3 5h18v12H3zM8 21h8",
  show: "M10 3h4l7 15H3zM3 18a9 3 0 0 0 18 0",
  quick: "M14 2L5 14h6l-1 8 9-12h-6z",
  options: "M3 6h18M3 12h18M3 18h18M8 4v4M16 10v4M10 16v4",
  own: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  flask: "M9 3h6M10 3v7l-6 11h16l-6-11V3",
  owl: "M2 3q6 1 10 5 4-4 10-5M12 12A5 5 0 1 0 2 12a5 5 0 1 0 10 0 5 5 0 1 0 10 0 5 5 0 1 0-10 0M7 12v.1M17 12v.1M10 18l2 3 2-3",
};

/** With a label it is read aloud; without, it is decoration. */
export function icon(name, label) {
  const speech = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h("svg.icon", { viewBox: "0 0 24 24", ...speech }, h("path", { d: PATHS[name] }));
}
