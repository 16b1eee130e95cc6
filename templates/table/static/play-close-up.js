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
  if (line) parts.push(lineOf(subject.dataset));
  if (pinned) parts.push(Object.assign(withText("button", "×"), { className: "close", ariaLabel: box.dataset.close }));
  const isNamedEnough = !card && buttons.length === 1;
  const menu = Object.assign(document.createElement("div"), { className: "menu" });
  const listed = pinned ? buttons : buttons.slice(0, isNamedEnough ? 0 : MOST_HINTED);
  menu.append(...listed.map((button) => copyOf(button, name)));
  if (menu.children.length) parts.push(menu);
  box.replaceChildren(...parts);
  box.classList.toggle("pinned", pinned);
  box.hidden = false;
  place(box, beside.getBoundingClientRect());
  if (pinned) box.querySelector(".menu button")?.focus({ preventScroll: true });
}

function withText(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

// With its icons, if the table shows it anywhere.
function lineOf({ thing, line }) {
  const own = `[data-thing="${thing}"]`;
  const shown = document.querySelector(`.cards > ${own} > span, .laid:has(> ${own}) + .caption > p`);
  const copy = withText("p", shown ? "" : line);
  if (shown) copy.append(...shown.cloneNode(true).childNodes);
  return copy;
}

function copyOf(button, name) {
  const copy = button.cloneNode(true);
  if (copy.firstChild.textContent === name) copy.firstChild.prepend(`${document.getElementById("close-up").dataset.choose} `);
  for (const name of ["data-shortcut", "data-first"]) copy.removeAttribute(name);
  return copy;
}

// Of the places beside the anchor and at the screen's edges, the one that hides least.
function place(box, anchor) {
  const { offsetWidth: width, offsetHeight: height } = box;
  const [right, bottom] = [document.documentElement.clientWidth - width - GAP, innerHeight - height - GAP];
  const within = (value, most) => Math.max(Math.min(value, most), GAP);
  const level = anchor.top + anchor.height / 2 - height / 2;
  const places = [
    [anchor.right + GAP, level],
    [anchor.left - GAP - width, level],
    [anchor.left, anchor.bottom + GAP],
    [anchor.left, anchor.top - GAP - height],
    [right, bottom],
    [0, bottom],
  ].map(([x, y]) => [within(x, right), within(y, bottom)]);
  const boxOf = (id) => document.getElementById(id)?.getBoundingClientRect();
  const spared = [[boxOf("story"), 1000], [anchor, 10], [boxOf("choice"), 1]].filter(([one]) => one);
  const shared = (from, size, start, end) => Math.max(Math.min(from + size, end) - Math.max(from, start), 0);
  const hides = ([x, y], one) => shared(x, width, one.left, one.right) * shared(y, height, one.top, one.bottom);
  const cost = (at) => spared.reduce((sum, [one, weight]) => sum + weight * hides(at, one), 0);
  const [left, top] = places.reduce((best, next) => (cost(next) < cost(best) ? next : best));
  box.style.setProperty("--at", `${Math.round(left)}px ${Math.round(top)}px`);
}
