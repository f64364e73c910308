// The HTTP half of adding questions. XMLHttpRequest, because fetch cannot tell how much has been sent.

import { _ } from "../words.js";

const UPLOAD_MB = 32;
const WITH_MEDIA_MB = 1000;

/** Resolves to the last line of the answer, or to `{error}`. */
function post(path, body, signal, listen) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    const lost = { error: _("The connection was lost. Try again") };
    request.onloadend = () => {
      if (request.status !== 200)
        return resolve(request.responseText ? { error: request.responseText } : lost);
      const last = lastLine(`${request.responseText.trim()}\n`);
      resolve(last && !last.progress ? last : lost);
    };
    signal.onabort = () => request.abort();
    listen(request);
    request.open("POST", path);
    request.send(body);
  });
}

function lastLine(text) {
  try {
    return JSON.parse(text.split("\n").slice(-2, -1)[0]);
  } catch {
    return null;
  }
}

export async function sendFile(file, signal, onShare) {
  const limit = /\.(zip|xlsx|docx)$/i.test(file.name) ? WITH_MEDIA_MB : UPLOAD_MB;
  if (file.size > limit * 2 ** 20) {
    return {
      error: _("A file can have {limit} MB at most. Split it into smaller ones", { limit }),
    };
  }
  return post(`/uploads?name=${encodeURIComponent(file.name)}`, file, signal, (request) => {
    request.upload.onprogress = (event) => onShare(event.loaded / event.total);
  });
}

/** `action` is `check` or `import`. */
export function readFile(upload, action, options, signal, onProgress) {
  return post(`/uploads/${upload}/${action}`, JSON.stringify(options), signal, (request) => {
    request.onprogress = () => {
      const progress = lastLine(request.responseText)?.progress;
      if (progress) onProgress(progress);
    };
  });
}
