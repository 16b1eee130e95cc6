// A click that was aimed at the last page must not land on this one. The server refuses a move
// made on an outdated page; this stops those that arrive just after the page has changed.

const SETTLING_MS = 350;
// Taking the screen shows a hand, which cannot be taken back.
const HANDING_OVER_MS = 800;

const root = document.documentElement;
let timer;

/** Nothing can be chosen with a pointer for a moment. */
export function settle() {
  clearTimeout(timer);
  root.classList.add("settling");
  const wait = document.getElementById("hand-over") ? HANDING_OVER_MS : SETTLING_MS;
  timer = setTimeout(() => root.classList.remove("settling"), wait);
}

function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event) {
  const { target } = event;
  const isMove = target.closest("[form=move]:not([formaction$=undo]), main [data-name]");
  const isEarly = target.closest("#hand-over") && root.classList.contains("settling");
  if (isMove && event.isTrusted && (event.detail > 1 || isEarly)) refuse(event);
}

function onKey(event) {
  const isTyping = event.target.matches("input, textarea");
  if (event.repeat && !isTyping && /^(Enter|[ a0-9])$/.test(event.key)) refuse(event);
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKey, { capture: true });
