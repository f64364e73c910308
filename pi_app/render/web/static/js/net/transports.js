// Two ways to the table. Each opens with `(query, hear, onClose)` and gives `{send(text), close()}`.

export function webSocket(query, hear, onClose) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${query}`);
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = onClose;
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

export function plainHttp(query, hear, onClose) {
  const events = new EventSource(`/events${query}`);
  const closing = new AbortController();
  const fail = () => closing.signal.aborted || onClose();
  let path = null;
  let posted = Promise.resolve();
  events.onmessage = (event) => {
    const message = JSON.parse(event.data);
    if (message.type === "line") path = message.path;
    else hear(message);
  };
  events.onerror = fail;
  const post = (body) => fetch(path, { method: "POST", body, signal: closing.signal });
  return {
    send(text) {
      // One after another, so that they arrive in order.
      if (path) posted = posted.then(() => post(text)).then((answer) => answer.ok || fail(), fail);
    },
    close() {
      closing.abort();
      events.close();
    },
  };
}
