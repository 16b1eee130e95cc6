// How a page reaches Python: here, by HTTP. A web build has another file of this name.
// An address that starts with `/` is taken from the folder that holds `static`.

const ROOT = new URL("..", import.meta.url);

const located = (address) =>
  address?.startsWith("/") ? new URL(`.${address}`, ROOT) : new URL(address ?? "", location.href);

export function isThisPage(address) {
  return located(address).pathname === location.pathname;
}

/** The HTML of a page, or null if the browser is sent elsewhere. No address means this page. */
export async function fetchPage(address, { history, method, body }) {
  const response = await fetch(located(address), { method, body });
  const html = await response.text();
  const target = new URL(response.url);
  const isElsewhere = target.pathname !== location.pathname;
  if (isElsewhere && response.redirected) return location.assign(target) ?? null;
  if (!isElsewhere && history !== "keep" && target.search !== location.search) {
    window.history[`${history}State`](null, "", target);
  }
  return html;
}

/** Why the note was not kept, or nothing. */
export async function sendNote(body) {
  const response = await fetch(located("/play/note"), { method: "POST", body });
  return response.ok ? "" : (await response.text()) || Promise.reject();
}

/** The size, outline and key of each card's face, by its id. */
export async function fetchFaces(ids, back) {
  const query = new URLSearchParams(ids.map((id) => ["card", id]));
  return (await fetch(located(`/faces?${query}${back ? "&back" : ""}`))).json();
}

export function faceAddress(key) {
  return located(`/faces/${key}.svg`).pathname;
}

// Bytes are sent as they are, so that the server can tell their encoding.
export function fileAsField(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
