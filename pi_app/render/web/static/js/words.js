// The pages' words come from the same gettext catalogue as the TV's.

let language = "en";
let catalogue = {};

const filled = (text, values) => text.replace(/\{(\w+)\}/g, (field, name) => values[name] ?? field);

export function _(message, values = {}) {
  return filled(catalogue[message] ?? message, values);
}

/** Chooses the form by `count`, which fills `{count}`. */
export function ngettext(one, many, count, values = {}) {
  const { forms, by_count: byCount } = catalogue[one] ?? {};
  const text = forms?.[byCount[count < 200 ? count : 100 + (count % 100)]] ?? (count === 1 ? one : many);
  return filled(text, { count: figure(count), ...values });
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
