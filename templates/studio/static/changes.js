// Waits for news of a change to the pack, and has the page drawn again.

import { setOffline, show } from "./live.js";

const RETRY_MS = 1000;

let revision = document.body.dataset.revision;
let edition = document.body.dataset.edition;
let drawing;
let editing;

/** Listeners may put promises in `first`, to have their work done before the page is fetched. */
export function setEdition(number, cards = []) {
  if (String(number) === edition) return drawing;
  edition = String(number);
  const detail = { cards, first: [] };
  document.dispatchEvent(new CustomEvent("studio:edition", { detail }));
  return (drawing = Promise.race([Promise.all(detail.first), pause(RETRY_MS)]));
}

/** An edit shows its own result, so the news of it need not fetch the page as well. */
export function waitFor(edits) {
  editing = edits;
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

// A browser allows a site few connections, so a tab that is out of sight holds none.
async function follow() {
  for (let failures = 0; ; ) {
    while (document.hidden) await once(document, "visibilitychange");
    const leaving = new AbortController();
    const leave = () => leaving.abort();
    document.addEventListener("visibilitychange", leave);
    try {
      const since = failures ? "" : revision;
      const news = await (await fetch(`/changes?since=${since}`, { signal: leaving.signal })).json();
      if (failures > 1) return location.reload();
      failures = 0;
      setOffline(false);
      if (String(news.revision) !== revision) {
        revision = String(news.revision);
        await setEdition(news.edition, news.cards);
        await editing;
        if (document.body.dataset.revision !== revision) await show(null, { history: "keep" });
      }
    } catch {
      if (leaving.signal.aborted) continue;
      // Some browsers cut a request short whenever a download begins, so one failure is let pass.
      setOffline(++failures > 1);
      await pause(RETRY_MS);
    } finally {
      document.removeEventListener("visibilitychange", leave);
    }
  }
}

function once(target, name) {
  return new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));
}

document.addEventListener("studio:page", () => setEdition(document.body.dataset.edition));
follow();

// A panel that stays in view stops below the banner, whose height depends on its words.
function measureBanner() {
  document.documentElement.style.setProperty("--banner", `${document.getElementById("broken")?.offsetHeight ?? 0}px`);
}

document.addEventListener("studio:page", measureBanner);
addEventListener("resize", measureBanner);
measureBanner();
