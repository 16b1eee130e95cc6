// <card-face card="ID" label="NAME" [back] [guides]>: one face, drawn by the press. It is as wide
// as CSS makes it. Only those near the screen are asked for, and again after each save.

import { faceAddress, fetchFaces } from "./transport.js";

const AT_ONCE = 24;
const STATES = ["key", "overflows", "failed", "shaped"];
const SVG = "http://www.w3.org/2000/svg";

const near = new Set();
const known = new Map();
let isAsking = false;
let edition = 0;
let edited = [];

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
    ask();
  },
  { rootMargin: "150px" },
);

class CardFace extends HTMLElement {
  static observedAttributes = ["card", "back", "guides"];
  // The attributes that, like its children, are not the server's to change.
  drawsItself = ["style", "role", "aria-label"].concat(STATES.map((state) => `data-${state}`));

  get wanted() {
    return `${this.hasAttribute("back") ? "back" : "front"} ${this.getAttribute("card")}`;
  }

  connectedCallback() {
    watcher.observe(this);
    this.draw();
  }

  disconnectedCallback() {
    watcher.unobserve(this);
    near.delete(this);
  }

  attributeChangedCallback() {
    if (!this.isConnected) return;
    this.draw();
    queueMicrotask(ask);
  }

  draw() {
    const { face } = known.get(this.wanted) ?? {};
    this.setAttribute("role", "img");
    this.setAttribute("aria-label", this.getAttribute("label") ?? "");
    this.toggleAttribute("data-failed", known.has(this.wanted) && !face);
    this.toggleAttribute("data-overflows", Boolean(face?.overflows));
    if (!face) {
      this.removeAttribute("data-key");
      return this.replaceChildren();
    }
    this.measure(face);
    if (this.dataset.key === face.key) return;
    this.dataset.key = face.key;
    const picture = this.querySelector("img") ?? Object.assign(new Image(), { alt: "" });
    picture.src = faceAddress(face.key);
    this.replaceChildren(picture, guidesOf(face));
  }

  measure({ size: [width, height], bleed, cut }) {
    const [wide, tall] = [width + 2 * bleed, height + 2 * bleed];
    const [boxWidth, boxHeight, outside] = this.hasAttribute("guides")
      ? [wide, tall, 0]
      : [width, height, bleed];
    const share = (part, whole) => `${(100 * part) / whole}%`;
    const corners = cut.map(([x, y]) => `${share(x + bleed, wide)} ${share(y + bleed, tall)}`);
    const [across, down] = [share(bleed, wide), share(bleed, tall)];
    const rounded = `inset(${down} ${across} round ${across} / ${down})`;
    this.toggleAttribute("data-shaped", cut.length !== 4);
    const values = {
      aspect: boxWidth / boxHeight,
      corner: `${share(outside, width)} / ${share(outside, height)}`,
      left: share(-outside, boxWidth),
      top: share(-outside, boxHeight),
      width: share(wide, boxWidth),
      height: share(tall, boxHeight),
      cut: cut.length === 4 ? rounded : `polygon(${corners})`,
    };
    for (const [name, value] of Object.entries(values)) this.style.setProperty(`--${name}`, value);
  }
}

function guidesOf({ size: [width, height], bleed, cut, safe }) {
  const [wide, tall] = [width + 2 * bleed, height + 2 * bleed];
  const around = (points) => `M${points.join("L")}z`;
  const whole = `M${-bleed},${-bleed}h${wide}v${tall}h${-wide}z`;
  const guides = document.createElementNS(SVG, "svg");
  guides.setAttribute("viewBox", `${-bleed} ${-bleed} ${wide} ${tall}`);
  const shapes = { bleed: whole + around(cut), cut: around(cut), safe: around(safe) };
  for (const [name, outline] of Object.entries(shapes)) {
    const path = guides.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", name);
    path.setAttribute("d", outline);
  }
  return guides;
}

async function ask() {
  const stale = [...near].filter((element) => known.get(element.wanted)?.edition !== edition);
  if (isAsking || !stale.length) return;
  const urgent = stale.filter((element) => edited.includes(element.getAttribute("card")));
  const due = urgent.length ? urgent : stale;
  isAsking = true;
  const back = due[0].hasAttribute("back");
  const alike = due.filter((element) => element.hasAttribute("back") === back);
  const ids = [...new Set(alike.map((element) => element.getAttribute("card")))].slice(0, AT_ONCE);
  const asked = edition;
  const faces = await fetchFaces(ids, back).catch(() => ({}));
  for (const id of ids) {
    const face = Object.hasOwn(faces, id) ? faces[id] : null;
    known.set(`${back ? "back" : "front"} ${id}`, { face, edition: asked });
  }
  for (const element of document.querySelectorAll("card-face")) {
    if (ids.includes(element.getAttribute("card"))) element.draw();
  }
  await Promise.allSettled(urgent.map((element) => element.querySelector("img")?.decode()));
  isAsking = false;
  ask();
}

document.addEventListener("studio:edition", ({ detail }) => {
  edition += 1;
  edited = detail.cards;
  detail.first.push(ask());
});

customElements.define("card-face", CardFace);
