// Keeps the page up to date. Python draws every page; this only fetches it and mends the
// one on show to match, so that focus, scrolling and half-typed text are left alone.

import { morph } from "./morph.js";
import { fetchPage, isThisPage } from "./transport.js";

const TYPING_MS = 150;

let queue = Promise.resolve();
let typing;
let opener;

/** Show a page in place of this one. `history` is "push", "replace" or "keep". */
export function show(url, { history = "push", form, method = "GET" } = {}) {
  queue = queue.then(() => load(url, history, method, form)).catch(() => setOffline(true));
  return queue;
}

async function load(url, history, method, body) {
  const html = await fetchPage(url, { history, method, body });
  if (html !== null) showHtml(html, history);
}

export function showHtml(html, history) {
  const page = new DOMParser().parseFromString(html, "text/html");
  setOffline(false);
  document.title = page.title;
  morph(document.body, page.body);
  document.dispatchEvent(new CustomEvent("studio:page", { detail: { history } }));
}

export function setOffline(isOffline) {
  document.documentElement.classList.toggle("offline", isOffline);
}

function submit(form, submitter, history) {
  const fields = new URLSearchParams(new FormData(form, submitter));
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const url = action ?? location.pathname;
  if (form.getAttribute("method") === "post") {
    return show(url, { history: "replace", method: "POST", form: fields });
  }
  const query = new URLSearchParams([...fields].filter(([, value]) => value));
  return show(`${url.split("?")[0]}?${query}`, { history });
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
  const url = link.getAttribute("href");
  if (!isThisPage(url) || url.includes("#") || link.hasAttribute("download")) return;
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
