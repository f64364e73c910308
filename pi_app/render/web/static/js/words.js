// The pages' words come from the same gettext catalogue as the TV's.

let language = "en";
let catalogue = {};

export function _(message, values = {}) {
  return (catalogue[message] ?? message).replace(/\{(\w+)\}/g, (field, name) => values[name] ?? field);
}

/** Resolves to whether the words have changed. */
export async function speak(code) {
  if (code === language) return false;
  const before = language;
  language = code;
  try {
    const words = await (await fetch(`/words/${code}.json`)).json();
    if (language === code) catalogue = words;
  } catch {
    // The next view tries again.
    if (language === code) language = before;
  }
  return language === code;
}

export const figure = (number) => number.toLocaleString(language);
