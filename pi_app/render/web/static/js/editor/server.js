// The editor's requests.

import { _ } from "../words.js";

/** A POST if there is a body. Resolves to the answer's JSON, its `blob`, or `{error, status}`. */
export async function ask(path, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  try {
    const answer = await fetch(`/quizzes${path}`, body && { method: "POST", body: sent });
    if (!answer.ok) return { error: await answer.text(), status: answer.status };
    const isJson = answer.headers.get("Content-Type").startsWith("application/json");
    return isJson ? await answer.json() : { blob: await answer.blob() };
  } catch {
    return { error: _("The connection was lost. Try again") };
  }
}
