// Sends edits to the pack, one at a time, and says how each went. docs/architecture.md lists
// the edits, and the attributes with which a page makes them without a script of its own.

import { setEdition, waitFor } from "./changes.js";
import { show } from "./live.js";
import { isThisPage } from "./transport.js";

const NOTE_MS = 6000;
const KEPT_ALIVE_BYTES = 60_000;
const PACK = document.body.dataset.pack;
const DRAFTS = `drafts ${PACK}`;
const FIELDS = "[data-path], [data-file]";

let queue = Promise.resolve();
let fading;

/**
 * Make the edits as one step of Undo, and show the page again, or the page at `then`, which may
 * be a function of the answer. Resolves to
 * whether they were made. `stamp` is `document.body.dataset.stamp` as it was when their author
 * began. `overrule` is offered as a button, if they are refused because of a change since then.
 */
export function edit(edits, { label = "Edit", stamp = document.body.dataset.stamp, ...rest } = {}) {
  return send({ edits: JSON.stringify(edits), label, stamp }, rest);
}

function send(fields, { then = null, overrule, done } = {}) {
  queue = queue.then(async () => {
    const body = new URLSearchParams(fields);
    // A field is saved as it is left, which may be for another page.
    const answer = await fetch("/edit", { method: "POST", body, keepalive: String(body).length < KEPT_ALIVE_BYTES })
      .then((response) => response.json())
      .catch(() => ({ refusal: "The studio did not take this, so nothing was changed." }));
    if (answer.refusal) {
      note(answer.refusal, answer.stale && overrule ? overrule : {}, true);
    } else {
      done?.();
      const [said, next] = fields.step === "undo" ? ["Undone", "Redo"] : ["Saved", "Undo"];
      note(`${said}: ${answer.label}`, { [next]: () => send({ step: next.toLowerCase() }) });
      // The faces that it has changed come before the rest of the page.
      if (answer.cards.length) await setEdition(answer.edition, answer.cards);
    }
    const next = answer.refusal ? null : typeof then === "function" ? then(answer) : then;
    if (next && !isThisPage(next)) location.assign(next);
    else await show(next, { history: next ? "push" : "keep" });
    return !answer.refusal;
  });
  waitFor(queue);
  return queue;
}

/** Say something at the foot of the page, with a button for each action. A refusal stays. */
export function note(text, actions = {}, isRefusal = false) {
  const box = document.getElementById("edit-note");
  const clear = () => box.replaceChildren();
  const buttons = Object.entries(isRefusal ? { ...actions, Close() {} } : actions).map(([name, act]) => {
    const button = Object.assign(document.createElement("button"), { textContent: name });
    button.addEventListener("click", () => (clear(), act()));
    return button;
  });
  box.classList.toggle("refused", isRefusal);
  box.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }), ...buttons);
  clearTimeout(fading);
  if (!isRefusal) fading = setTimeout(clear, NOTE_MS);
}

// What has been typed and not yet saved, by field, with the stamp of what it was typed over.

function drafts() {
  return JSON.parse(sessionStorage.getItem(DRAFTS) ?? "{}");
}

function keepDraft(key, draft) {
  sessionStorage.setItem(DRAFTS, JSON.stringify({ ...drafts(), [key]: draft }));
}

const keyOf = (field) => field.dataset.path ?? field.dataset.file;
export const stampOf = (field) => field.closest("[data-stamp]").dataset.stamp;
const isTyped = (field) => field.matches("textarea, input:not([type=checkbox])");

function fillFields() {
  const kept = drafts();
  for (const field of document.querySelectorAll(FIELDS)) {
    if (field.type === "checkbox") field.checked = field.defaultChecked;
    for (const option of field.options ?? []) option.selected = option.defaultSelected;
    if (!isTyped(field)) continue;
    const draft = kept[keyOf(field)];
    const text = draft?.text ?? field.defaultValue;
    if (field.value !== text) field.value = text;
    field.classList.toggle("unsaved", text !== field.defaultValue);
    if (draft && text === field.defaultValue) keepDraft(keyOf(field), undefined);
  }
}

/** The edit that puts `text` in a field. Nothing at all takes its key out. */
export function editFor(field, text) {
  const { path: written, file, as, removal } = field.dataset;
  if (!written) return { op: "write", file, value: text };
  const path = JSON.parse(written);
  if (!text.trim()) return { op: "remove", path: JSON.parse(removal ?? written) };
  if (as === "yaml") return { op: "set", path, yaml: text };
  const words = () => text.split(",").map((word) => word.trim()).filter(Boolean);
  return { op: "set", path, value: as === "words" ? words() : text.trim() + (as === "block" ? "\n" : "") };
}

const saving = new Map();
const refused = new Map();

/** Save a field, if it has changed. */
export function save(field, stamp) {
  const key = keyOf(field);
  const text = field.type === "checkbox" ? String(field.checked) : field.value;
  const draft = drafts()[key];
  if (isTyped(field) && !stamp && (text === field.defaultValue || text === saving.get(key))) return;
  const forget = () => drafts()[key]?.text === text && keepDraft(key, undefined);
  saving.set(key, text);
  return edit([editFor(field, text)], {
    label: field.dataset.label ?? "Edit",
    stamp: stamp ?? draft?.stamp ?? stampOf(field),
    done: forget,
    overrule: {
      "Use mine": () => ((field.value = text), save(field, stampOf(field))),
      "Keep theirs": () => (forget(), fillFields()),
    },
  }).then((isMade) => {
    saving.delete(key);
    refused.set(key, isMade ? null : text);
    // What was typed while this was on its way follows on from it.
    const later = drafts()[key];
    if (isMade && later && field.isConnected) keepDraft(key, { ...later, stamp: stampOf(field) });
  });
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches(FIELDS)) return;
  if (!isTyped(target)) return save(target);
  const stamp = drafts()[keyOf(target)]?.stamp ?? stampOf(target);
  keepDraft(keyOf(target), { text: target.value, stamp });
  target.classList.add("unsaved");
});

document.addEventListener("focusout", ({ target }) => {
  const isField = target.matches("[data-path]") && isTyped(target);
  if (isField && refused.get(keyOf(target)) !== target.value) save(target);
});

document.addEventListener("click", ({ target }) => {
  const { step, edits, label, then, saves } = target.closest("button")?.dataset ?? {};
  if (step && target.closest("#history")) send({ step });
  if (edits) edit(JSON.parse(edits), { label, then, stamp: stampOf(target) });
  if (saves) save(document.getElementById(saves));
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const isHeld = event.ctrlKey || event.metaKey;
  const isField = target.matches(FIELDS) && isTyped(target);
  if (isField && ((key === "Enter" && (isHeld || target.matches("input"))) || (isHeld && key === "s"))) {
    event.preventDefault();
    save(target);
  } else if (isField && key === "Escape" && target.dataset.path) {
    keepDraft(keyOf(target), undefined);
    fillFields();
  } else if (isHeld && /^[zy]$/i.test(key) && location.pathname !== "/play") {
    // While text is being typed, these keys are the browser's own.
    if (isTyped(target) && !(isField && target.value === target.defaultValue)) return;
    event.preventDefault();
    send({ step: event.shiftKey || key === "y" ? "redo" : "undo" });
  }
});

// A draft lasts only as long as its tab, and a file is not saved by leaving it.
addEventListener("beforeunload", (event) => document.querySelector("[data-file].unsaved") && event.preventDefault());

// Once another tab has opened another pack, what was typed here is not for that one.
document.addEventListener("studio:page", () => (document.body.dataset.pack === PACK ? fillFields() : location.assign("/")));
fillFields();
