// <pan-zoom view="NAME">: the SVG inside it can be dragged, pinched and zoomed. The view stays as
// it is until `view` changes, and starts with all in sight if there is `fit` or that is legible.
// `current`, `first` and the JSON list `lit` name elements by their `data-name`. With `picks`, a
// click opens that address with the `point` clicked.
// With `board`, it lies in a page that scrolls, and starts filling its room, or `board` pixels
// wide if that is more. What is inside it then need not be SVG.

import { show } from "./live.js";

const LEGIBLE = 0.75;
const [LEAST, MOST] = [0.05, 8];
const MARGIN = 48;
const DRAG_PX = 5;
const MOST_FOR_A_BOARD = 6;

class PanZoom extends HTMLElement {
  scale = 1;
  pointers = new Map();

  connectedCallback() {
    if (!this.shadowRoot) this.build();
    this.listening = new AbortController();
    document.addEventListener("studio:page", () => this.update(), { signal: this.listening.signal });
    // Until a person has zoomed, the drawing follows the room that there is for it.
    this.watcher = new ResizeObserver(() => this.update(!this.isZoomed));
    this.watcher.observe(this);
    if (!this.drawing.viewBox) this.watcher.observe(this.drawing);
  }

  disconnectedCallback() {
    this.listening.abort();
    this.watcher.disconnect();
  }

  build() {
    this.attachShadow({ mode: "open" }).innerHTML = `
      <div part="frame" tabindex="0" role="group" aria-label="Arrow keys move it; + and - zoom">
        <div part="stage"><slot></slot></div>
      </div>
      <div part="controls">
        <button part="button" aria-label="Zoom in">+</button>
        <button part="button" aria-label="Zoom out">−</button>
        <button part="button" aria-label="Show all"></button>
      </div>`;
    [this.frame, this.stage] = this.shadowRoot.querySelectorAll("div");
    const keys = { "+": () => this.zoom(1.3), "-": () => this.zoom(1 / 1.3), 0: () => this.fit() };
    const [closer, further, all] = this.shadowRoot.querySelectorAll("button");
    all.textContent = this.getAttribute("fit") || "Fit";
    for (const [name, part] of Object.entries({ keys: this.frame, closer, further, fit: all })) {
      part.ariaLabel = this.getAttribute(name) ?? part.ariaLabel;
    }
    [closer.onclick, further.onclick, all.onclick] = [keys["+"], keys["-"], keys[0]];
    const on = (name, handle) => this.frame.addEventListener(name, handle, { capture: true });
    on("keydown", (event) => {
      const act = !(event.ctrlKey || event.metaKey) && keys[event.key.replace("=", "+")];
      if (!act) return;
      event.preventDefault();
      act();
    });
    on("touchstart", (event) => event.touches.length > 1 && event.preventDefault());
    on("wheel", (event) => {
      const isScrolling = this.isBoard && document.documentElement.scrollHeight > innerHeight + 1;
      if (isScrolling && !event.ctrlKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), event);
    });
    on("dragstart", (event) => event.preventDefault());
    on("pointerdown", (event) => {
      this.pointers.set(event.pointerId, event);
      this.travelled = 0;
    });
    on("pointermove", (event) => this.drag(event));
    for (const name of ["pointerup", "pointercancel"]) {
      on(name, (event) => this.pointers.delete(event.pointerId));
    }
    on("click", (event) => this.pick(event));
  }

  get drawing() {
    return this.firstElementChild;
  }

  get isBoard() {
    return this.hasAttribute("board");
  }

  get size() {
    const { width, height } = this.drawing.getBoundingClientRect();
    return this.drawing.viewBox?.baseVal ?? { width: 1, height: height / width || 1 };
  }

  get legible() {
    if (this.isBoard) return Number(this.getAttribute("board")) / this.size.width;
    return this.hasAttribute("fit") ? 0 : LEGIBLE;
  }

  get fitting() {
    const { width, height } = this.size;
    if (this.isBoard) return Math.min((this.clientWidth - 1) / width, (this.clientHeight - 1) / height);
    const room = [this.clientWidth - MARGIN, this.clientHeight - 2 * MARGIN];
    return Math.min(room[0] / width, room[1] / height, this.hasAttribute("fit") ? 1.6 : 1.25);
  }

  update(startsAfresh = false) {
    if (!this.isConnected) return;
    const [view, current, first] = ["view", "current", "first"].map((n) => this.getAttribute(n));
    const named = new Map([...this.querySelectorAll("[data-name]")].map((e) => [e.dataset.name, e]));
    const lit = JSON.parse(this.getAttribute("lit") ?? "[]");
    for (const [name, element] of named) {
      element.classList.toggle("current", name === current);
      element.classList.toggle("lit", lit.includes(name));
    }
    if (this.isBoard) this.frame.style.aspectRatio = (this.size.width / this.size.height).toFixed(2);
    const isNew = startsAfresh || view !== this.view;
    if (isNew) this.isZoomed = false;
    if (isNew || !(this.isZoomed || this.isBoard)) this.scale = Math.max(this.fitting, this.legible);
    this.resize();
    const wanted = current || lit[0];
    if (isNew) this.centre(this.drawing);
    const shown = named.get(wanted ?? (isNew && first));
    if (shown && (isNew || wanted !== this.wanted)) this.reveal(shown);
    [this.view, this.wanted] = [view, wanted];
  }

  resize() {
    this.stage.style.width = `${Math.floor(this.size.width * this.scale)}px`;
  }

  fit() {
    [this.scale, this.isZoomed] = [this.fitting, this.fitting < this.legible];
    this.resize();
  }

  centre(element) {
    const [box, frame] = [element, this.frame].map((each) => each.getBoundingClientRect());
    const away = (from, to) => (box[from] + box[to] - frame[from] - frame[to]) / 2;
    this.frame.scrollBy(away("left", "right"), away("top", "bottom"));
  }

  reveal(element) {
    const [box, frame] = [element, this.frame].map((each) => each.getBoundingClientRect());
    const gaps = [box.left - frame.left, frame.right - box.right];
    gaps.push(box.top - frame.top, frame.bottom - box.bottom);
    if (Math.min(...gaps) < MARGIN / 2) this.centre(element);
  }

  zoom(factor, at) {
    const [frame, before] = [this.frame, this.drawing].map((each) => each.getBoundingClientRect());
    const x = at?.clientX ?? frame.left + frame.width / 2;
    const y = at?.clientY ?? frame.top + frame.height / 2;
    const [least, most] = this.isBoard
      ? [this.fitting, MOST_FOR_A_BOARD * Math.max(this.fitting, this.legible)]
      : [Math.min(LEAST, this.fitting), MOST];
    this.scale = Math.min(Math.max(this.scale * factor, least), most);
    this.isZoomed = true;
    this.resize();
    const after = this.drawing.getBoundingClientRect();
    const grown = after.width / before.width;
    this.frame.scrollBy(
      after.left + (x - before.left) * grown - x,
      after.top + (y - before.top) * grown - y,
    );
  }

  drag(event) {
    const last = this.pointers.get(event.pointerId);
    if (!last || !event.buttons) return this.pointers.delete(event.pointerId);
    const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
    this.pointers.set(event.pointerId, event);
    // One finger scrolls a board as it does the page, so that it can go on past the edge.
    if (this.isBoard && event.pointerType === "touch" && this.pointers.size === 1) return;
    this.travelled += apart(event, last);
    if (this.travelled > DRAG_PX) this.frame.setPointerCapture(event.pointerId);
    const other = [...this.pointers.values()].find((each) => each !== event);
    if (other) this.zoom(apart(event, other) / (apart(last, other) || 1), other);
    else this.frame.scrollBy(last.x - event.x, last.y - event.y);
  }

  pick(event) {
    if (event.detail && this.travelled > DRAG_PX) return event.preventDefault();
    if (!this.hasAttribute("picks")) return;
    const toDrawing = this.drawing.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.x, event.y).matrixTransform(toDrawing);
    show(`${this.getAttribute("picks")}&point=${x.toFixed(1)},${y.toFixed(1)}`);
  }
}

customElements.define("pan-zoom", PanZoom);
