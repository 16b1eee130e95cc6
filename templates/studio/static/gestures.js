// A gesture is what an author does, such as linking a choice. The server says which edits it comes
// to. A form with `data-gesture="ADDRESS"` makes one when it is sent or, with `data-eager`, changed.
// It is then cleared, unless it has `data-stays`, and the focus goes to what `data-focuses` selects.

import { edit, note } from "./edits.js";

// A live form is shown again a moment after the last key, which must not undo where this leads.
const LIVE_MS = 170;
const DRAG_PX = 4;
const TYPED = "form:is([data-gesture], [data-creates]):not([data-live]) input[id]";

let queue = Promise.resolve();

/** Resolves to whether it was made. Each is planned once the one before it is on show. */
export function gesture(address, fields, form) {
  queue = queue.then(async () => {
    const { stamp } = (form?.closest("[data-stamp]") ?? document.body).dataset;
    const plan = await fetch(address, { method: "POST", body: new URLSearchParams(fields) })
      .then((response) => response.json())
      .catch(() => ({ refusal: "The studio did not take this, so nothing was changed." }));
    if (plan.refusal) note(plan.refusal, {}, true);
    if (plan.refusal || !plan.edits.length) return !plan.refusal;
    return edit(plan.edits, { label: plan.label, then: plan.then, stamp });
  });
  return queue;
}

/** Follow a pointer that has gone down. `drop` is told whether it went far enough to be a drag. */
export function follow(start, move, drop) {
  const over = new AbortController();
  const on = (name, handle) => addEventListener(name, handle, { signal: over.signal, capture: true });
  let isDrag = false;
  const end = (event) => (over.abort(), drop(event, isDrag));
  on("pointermove", (event) => {
    isDrag ||= Math.hypot(event.x - start.x, event.y - start.y) > DRAG_PX;
    if (isDrag) move(event);
  });
  on("pointerup", end);
  on("pointercancel", () => end(null));
  on("keydown", (event) => event.key === "Escape" && (event.stopPropagation(), end(null)));
}

export const draftOf = (field) => `draft ${document.body.dataset.pack} ${field.id}`;
const sending = new WeakSet();

document.addEventListener(
  "submit",
  async (event) => {
    const form = event.target;
    if (!form.dataset.gesture) return;
    event.preventDefault();
    if (sending.has(form)) return;
    sending.add(form);
    const [address, fields] = [form.dataset.gesture, new FormData(form, event.submitter)];
    const sent = [...form.querySelectorAll(TYPED)].map((field) => ({ id: field.id, draft: sessionStorage.getItem(draftOf(field)) }));
    if ("live" in form.dataset) await new Promise((resolve) => setTimeout(resolve, LIVE_MS));
    if (await gesture(address, fields, form)) {
      // What has been typed since it was sent is the start of the next.
      const done = sent.filter((field) => sessionStorage.getItem(draftOf(field)) === field.draft);
      for (const field of done) sessionStorage.removeItem(draftOf(field));
      if (!("stays" in form.dataset)) {
        form.reset();
        for (const field of done.map(({ id }) => document.getElementById(id))) if (field) field.value = field.defaultValue;
        restoreDrafts();
      }
      const next = form.dataset.focuses && document.querySelector(form.dataset.focuses);
      if (next) next.focus();
      else if (document.activeElement === document.body) document.getElementById("inspector")?.focus();
    }
    sending.delete(form);
  },
  { capture: true },
);

document.addEventListener("change", ({ target }) => {
  if (target.form && "eager" in target.form.dataset && target.type !== "file") target.form.requestSubmit();
});

document.addEventListener("input", ({ target }) => {
  if (target.matches(TYPED)) sessionStorage.setItem(draftOf(target), target.value);
});

function restoreDrafts() {
  for (const field of document.querySelectorAll(TYPED)) {
    const draft = sessionStorage.getItem(draftOf(field));
    if (draft !== null && draft !== field.value) field.value = draft;
  }
}

document.addEventListener("studio:page", restoreDrafts);
restoreDrafts();
