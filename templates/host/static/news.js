// A guest's one line to the host. It sends a choice until that is answered, and otherwise waits
// for news, so pages cannot arrive out of order. A choice that is sent twice counts once.

import { setOffline, showHtml } from "./live.js";

const RETRY_MS = 1000;
// The host answers sooner even with no news, so a longer silence is a dead connection.
const SILENCE_MS = { news: 35_000, choice: 10_000 };

let tag = "";
let choice = null;
let waiting;

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** Gives whether this link still leads to a game. */
async function exchange() {
  const body = choice;
  const asked = (waiting = new AbortController());
  const silence = setTimeout(() => asked.abort("silence"), SILENCE_MS[body ? "choice" : "news"]);
  try {
    const [address, method] = body ? ["play/choose", "POST"] : [`news?since=${tag}`, "GET"];
    const response = await fetch(address, { method, body, signal: asked.signal });
    const html = await response.text();
    if (response.status === 404 && html.startsWith("There is no game")) return false;
    if (response.status === 204) return true;
    // A tunnel may answer in the host's place.
    if (!response.headers.has("Page-Tag")) throw new Error(response.statusText);
    if (body) choice = null;
    const isNews = tag !== response.headers.get("Page-Tag");
    tag = response.headers.get("Page-Tag");
    if (isNews) showHtml(html, body ? "replace" : "keep");
    return true;
  } finally {
    clearTimeout(silence);
  }
}

async function follow() {
  for (let failures = 0; ; ) {
    // A browser allows a site few connections, so a tab that is out of sight holds none.
    while (document.hidden && !choice) await pause();
    try {
      if (!(await exchange())) return location.reload();
      // Faces may have failed to come, or have been edited while the host was stopped.
      if (failures) document.dispatchEvent(new CustomEvent("studio:edition", { detail: { cards: [], first: [] } }));
      failures = 0;
      setOffline(false);
    } catch {
      if (waiting.signal.reason === "choice") continue;
      setOffline(++failures > 1);
      tag = "";
      await pause();
    }
  }
}

addEventListener("submit", (event) => {
  if (event.target.id !== "move") return;
  event.preventDefault();
  if (choice) return;
  choice = new URLSearchParams(new FormData(event.target, event.submitter));
  waiting?.abort("choice");
}, { capture: true });

follow();
