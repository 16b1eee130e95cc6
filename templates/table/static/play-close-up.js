// The large picture of whatever is pointed at, with what can be done with it.

const GAP = 10;
const MOST_HINTED = 4;

const panel = () => document.getElementById("close-up");

export function isPinned() {
  return Boolean(panel()?.classList.contains("pinned"));
}

export function hideCloseUp() {
  if (!panel()) return;
  panel().hidden = true;
  panel().classList.remove("pinned");
}

/** `buttons` are the subject's options in the list. A pinned close-up stays, and can be clicked. */
export function closeUp(subject, buttons, pinned, beside = subject) {
  const { card, name, line } = subject.dataset;
  const box = panel();
  const parts = [];
  // A menu leaves the table in sight, for its target to be clicked.
  if (card && !(pinned && buttons.length > 1 && subject instanceof SVGElement)) {
    const face = document.createElement("card-face");
    face.setAttribute("card", card);
    face.setAttribute("label", name);
    parts.push(face);
  } else {
    parts.push(withText("b", name));
  }
  if (line) parts.push(withText("p", line));
  const isNamedEnough = !card && buttons.length === 1;
  parts.push(...(pinned ? buttons : buttons.slice(0, isNamedEnough ? 0 : MOST_HINTED)).map(copyOf));
  box.replaceChildren(...parts);
  box.classList.toggle("pinned", pinned);
  box.hidden = false;
  place(box, beside.getBoundingClientRect());
  if (pinned) box.querySelector("button")?.focus({ preventScroll: true });
}

function withText(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

function copyOf(button) {
  const copy = button.cloneNode(true);
  for (const name of ["data-shortcut", "data-first"]) copy.removeAttribute(name);
  return copy;
}

function place(box, anchor) {
  const { offsetWidth: width, offsetHeight: height } = box;
  const room = document.documentElement.clientWidth;
  const sides = [anchor.right + GAP, anchor.left - GAP - width];
  const left = sides.find((x) => x >= 0 && x + width <= room) ?? (room - width) / 2;
  const top = Math.min(anchor.top + anchor.height / 2 - height / 2, innerHeight - height - GAP);
  box.style.translate = `${Math.round(left)}px ${Math.round(Math.max(top, GAP))}px`;
}
