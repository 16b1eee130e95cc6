// Keeps the page up to date. The server draws every page; this only fetches it and mends the
// one on show to match, so that focus, scrolling and half-typed text are left alone.

import { morph } from "./morph.js";

const TYPING_MS = 150;
const RETRY_MS = 1000;

let revision = document.body.dataset.revision;
let edition = document.body.dataset.edition;
let queue = Promise.resolve();
let typing;
let opener;

/** Show a page of the studio in place of this one. `history` is "push", "replace" or "keep". */
export function show(url, { history = "push", form, method = "GET" } = {}) {
  queue = queue.then(() => load(url, history, method, form)).catch(() => setOffline(true));
  return queue;
}

async function load(url, history, method, body) {
  const response = await fetch(url ?? location.href, { method, body });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const target = new URL(response.url);
  const isElsewhere = target.pathname !== location.pathname;
  if (isElsewhere && response.redirected) return location.assign(target);
  if (!isElsewhere && history !== "keep" && target.search !== location.search) {
    window.history[`${history}State`](null, "", target);
  }
  setOffline(false);
  document.title = page.title;
  morph(document.body, page.body);
  setEdition(page.body.dataset.edition);
  document.dispatchEvent(new CustomEvent("studio:page", { detail: { history } }));
}

// Listeners may put promises in `first`, to have their work done before the page is fetched.
async function setEdition(number, cards = []) {
  if (String(number) === edition) return;
  edition = String(number);
  const detail = { cards, first: [] };
  document.dispatchEvent(new CustomEvent("studio:edition", { detail }));
  await Promise.race([Promise.all(detail.first), pause(RETRY_MS)]);
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function setOffline(isOffline) {
  document.documentElement.classList.toggle("offline", isOffline);
}

function submit(form, submitter, history) {
  const fields = new URLSearchParams(new FormData(form, submitter));
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const url = new URL(action ?? location.pathname, location.href);
  if (form.getAttribute("method") === "post") {
    return show(url, { history: "replace", method: "POST", form: fields });
  }
  url.search = new URLSearchParams([...fields].filter(([, value]) => value));
  return show(url, { history });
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
        await show(null, { history: "keep" });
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

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || "plain" in event.target.dataset) return;
  event.preventDefault();
  submit(event.target, event.submitter, "push");
});

document.addEventListener("input", ({ target }) => {
  if (!target.form || !("live" in target.form.dataset)) return;
  clearTimeout(typing);
  const wait = target.type === "search" ? TYPING_MS : 0;
  typing = setTimeout(() => submit(target.form, null, "replace"), wait);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const url = new URL(link.getAttribute("href"), location.href);
  if (url.pathname !== location.pathname || url.hash || link.hasAttribute("download")) return;
  event.preventDefault();
  show(url).then(() => {
    if ("top" in link.dataset) scrollTo(0, 0);
    else if (!event.detail) moveFocus(link);
  });
});

// A link followed by keyboard hands the focus to the panel that it opens, and gets it back after.
function moveFocus(link) {
  const panel = document.querySelector("main aside[tabindex]");
  if (!panel) return opener?.focus();
  if (panel.contains(link)) return;
  if (link.isConnected) opener = link;
  panel.focus();
}

// `/` goes to the search box, and any other key to whatever names it in `data-shortcut`.
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("select, textarea, input:not([type=checkbox])");
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
  const named = document.querySelector(`[data-shortcut="${CSS.escape(event.key)}"]`);
  const search = event.key === "/" && document.querySelector("[type=search]");
  if (search || named) event.preventDefault();
  if (search) search.select();
  else named?.click();
});

addEventListener("popstate", () => show(null, { history: "keep" }));
follow();
