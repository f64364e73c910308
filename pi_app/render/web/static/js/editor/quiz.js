// The quiz that is being written. A change stays in this browser's storage until the table has it.

import { state } from "../state.js";
import { _ } from "../words.js";
import { ask } from "./server.js";

const GATHER_MS = 300;
const RETRY_MS = 2000;
const EDITS_AT_ONCE = 20;
const MOST_WRONG = 3; // that a game shows
const MALFORMED = 400;
const GONE = 404;

export const isHeading = ({ item }) => "heading" in item;
export const isSound = (name) => Boolean(name?.endsWith(".mp3"));
export const filled = (texts = []) => texts.map((text) => text.trim()).filter(Boolean);
export const choicesOf = ({ ask: how, wrong }) => (how === "type" ? [] : filled(wrong).slice(0, MOST_WRONG));

const identity = ({ question = "", answer = "", media = "" }) =>
  `${question.trim()}\n${answer.trim()}\n${media}`.toLowerCase();

const opened = new Map();

/** One for each pack, since it goes on sending after its panel has closed. */
export function quizOf(pack) {
  if (!opened.has(pack)) opened.set(pack, new Quiz(pack));
  return opened.get(pack);
}

class Quiz {
  constructor(pack) {
    Object.assign(this, { pack, title: "", entries: [], error: null, sending: null, inFlight: 0 });
    try {
      this.unsent = JSON.parse(localStorage.getItem(`edits/${pack}`)) ?? [];
    } catch {
      this.unsent = [];
    }
  }

  /** Resolves to the error, if there is one. */
  async load() {
    if (!(await this.send())) return this.error;
    const { error, ...quiz } = await ask(`/${this.pack}`);
    if (!error) Object.assign(this, quiz);
    return error;
  }

  /** Makes it ready to play. Resolves to the error, if there is one. */
  async save() {
    return (await this.send()) ? (await ask(`/${this.pack}/save`, {})).error : this.error;
  }

  mediaUrl(name) {
    return `/quizzes/${this.pack}/media/${name}`;
  }

  get questions() {
    return this.entries.filter((entry) => !isHeading(entry));
  }

  rename(title) {
    this.title = title;
    this.note({ title });
  }

  add(item, at = this.entries.length) {
    const entry = { key: crypto.getRandomValues(new Uint32Array(2)).join("-"), item };
    this.entries.splice(at, 0, entry);
    this.note({ ...entry, after: this.entries[at - 1]?.key ?? "" });
    return entry;
  }

  change(entry, fields) {
    Object.assign(entry, { item: { ...entry.item, ...fields }, asked: null });
    if (this.entries.includes(entry)) this.note({ key: entry.key, item: entry.item });
  }

  /** `at` is the first one's place afterwards. */
  move(entries, at) {
    this.entries = this.entries.filter((entry) => !entries.includes(entry));
    this.entries.splice(at, 0, ...entries);
    this.note(...entries.map(({ key }, step) => ({ key, after: this.entries[at + step - 1]?.key ?? "" })));
  }

  remove(entry) {
    this.entries = this.entries.filter((other) => other !== entry);
    this.note({ key: entry.key, item: null });
  }

  /** Why the game would leave this question out, if it would. */
  problem(entry) {
    const { question = "", answer = "", shown, media, kind, ask: how } = entry.item;
    if (!question.trim() && !media) return _("It needs a question");
    if (kind === "prompt") return null;
    if (!answer.trim()) return _("It needs an answer");
    const spoken = how === "choices" ? [answer, ...choicesOf(entry.item)] : [];
    if ([question, ...spoken].join("").length > this.limits.asked || (shown || answer).length > this.limits.answer) {
      return _("Too long for the TV: {asked} letters for a question, {answer} for an answer", this.limits);
    }
    if ([media, entry.item.answer_media].some((name) => this.missing.includes(name))) {
      return _("Its photo or song is missing");
    }
    // A pack has no question twice, and searching a large one for each row would be slow.
    if (entry.asked) return null;
    const isSame = ({ item }) => identity(item) === identity(entry.item);
    return this.entries.find(isSame) === entry ? null : _("The same question is there already");
  }

  note(...edits) {
    for (const edit of edits) {
      const last = this.unsent.length > this.inFlight && this.unsent[this.unsent.length - 1];
      if (last && last.key === edit.key && last.item !== null) Object.assign(last, edit);
      else this.unsent.push(edit);
    }
    this.keep();
    this.sendSoon(GATHER_MS);
    state.redraw();
  }

  keep() {
    try {
      localStorage.setItem(`edits/${this.pack}`, JSON.stringify(this.unsent));
    } catch {
      // The table gets them all the same.
    }
  }

  sendSoon(delayMs) {
    this.timer ??= setTimeout(() => {
      this.timer = null;
      this.send();
    }, delayMs);
  }

  /** Resolves to whether the table has everything. */
  send() {
    return (this.sending ??= this.sendAll().finally(() => {
      this.sending = null;
      state.redraw();
    }));
  }

  async sendAll() {
    while (this.unsent.length) {
      const edits = this.unsent.slice(0, EDITS_AT_ONCE);
      this.inFlight = edits.length;
      const { error, status } = await ask(`/${this.pack}/edits`, { edits });
      Object.assign(this, { error, inFlight: 0 });
      // What can never be taken must not hold up the rest.
      if (!error || [MALFORMED, GONE].includes(status)) this.unsent.splice(0, edits.length);
      this.keep();
      if (error) {
        this.sendSoon(RETRY_MS);
        return false;
      }
    }
    return true;
  }
}
