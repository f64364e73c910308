// A question's photo or song, and the answer's photo.

import { h } from "../dom.js";
import { state } from "../state.js";
import { _ } from "../words.js";
import { job, labelled, line } from "./parts.js";
import { isSound } from "./quiz.js";
import { ask } from "./server.js";

const MOST_MB = 200;
const LONGEST_S = 120;
const PHOTOS = "image/*,.heic,.heif";
const SONGS = "audio/*,.mp3,.m4a,.ogg,.flac,.wav";

// By question. The table keeps only the excerpt, so another is cut from the file that was chosen here.
const songs = new Map();

export function mediaFields(quiz, entry) {
  const jobs = { media: job(), answer_media: job() };
  if (!songs.has(entry.key)) songs.set(entry.key, { file: null, start: "0:00", seconds: "30" });
  const song = songs.get(entry.key);
  const wanted = () => `${song.start.trim() || 0}+${song.seconds.trim()}`;

  const send = (field, file, excerpt = "") =>
    jobs[field].run(_("Sending the file…"), async () => {
      if (file.size > MOST_MB * 2 ** 20) return _("A photo or a song can have {limit} MB at most", { limit: MOST_MB });
      const query = new URLSearchParams({ name: file.name, excerpt });
      const { name, error } = await ask(`/${quiz.pack}/media?${query}`, file);
      if (error) return error;
      if (field === "answer_media" && isSound(name)) return _("An answer can have a photo, but not a song");
      if (isSound(name)) Object.assign(song, { file, cut: excerpt });
      quiz.change(entry, { [field]: name });
    });

  function chooser(label, accept, take) {
    const onchange = ({ target }) => {
      if (target.files[0]) take(target.files[0]);
      target.value = "";
    };
    return h("label.file", { key: label }, label, h("input", { type: "file", accept, onchange }));
  }

  const chooseSong = (label) => chooser(label, SONGS, (file) => send("media", file, wanted()));
  const removal = (field, label) => h("button", { onclick: () => quiz.change(entry, { [field]: "" }) }, label);

  function excerpt(name) {
    const setting = (key) => (text) => {
      song[key] = text;
      state.redraw();
    };
    const cut = { disabled: song.cut === wanted(), onclick: () => send("media", song.file, wanted()) };
    return [
      h("audio", { key: name, src: quiz.mediaUrl(name), controls: "", preload: "metadata" }),
      h(
        "div.pair.narrow",
        labelled(_("Start at"), line(song.start, setting("start"))),
        labelled(_("Seconds, up to {most}", { most: LONGEST_S }), line(song.seconds, setting("seconds"), { inputmode: "numeric" })),
      ),
      song.file ? h("button", { key: "cut", ...cut }, _("Use this part")) : chooseSong(_("Choose the song again for this part")),
      removal("media", _("Remove the song")),
    ];
  }

  const photo = (field) => [
    h("img.photo", { src: quiz.mediaUrl(entry.item[field]), alt: _("The question's picture") }),
    removal(field, _("Remove the photo")),
  ];

  function framed(field, title, choosers) {
    const name = entry.item[field];
    const content = name ? (isSound(name) ? excerpt(name) : photo(field)) : !jobs[field].busy && choosers;
    return h("div.field", { key: field }, h("span.label", title), content, jobs[field].draw());
  }

  return {
    isBusy: () => Boolean(jobs.media.busy),
    question: () =>
      framed(
        "media",
        _("A photo or a song"),
        h("div.pair.narrow", chooser(_("Add a photo"), PHOTOS, (file) => send("media", file)), chooseSong(_("Add a song"))),
      ),
    answer: () =>
      framed(
        "answer_media",
        _("A photo to show with the answer"),
        chooser(_("Add the answer's photo"), PHOTOS, (file) => send("answer_media", file)),
      ),
  };
}
