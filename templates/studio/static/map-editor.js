// Draws on a map with the chosen tool, by pointer or by keyboard, and moves places.

import { follow, gesture } from "./gestures.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const tools = () => document.querySelector("form.tools");
const tool = () => tools()?.elements.tool.value;
const targetAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest("[data-target]");

function apply(spaces) {
  const fields = new FormData(tools());
  fields.set("spaces", spaces.join(" "));
  return gesture("/maps/paint", fields);
}

function mark(targets, name = "marked") {
  for (const old of document.querySelectorAll(`.targets .${name}`)) old.classList.remove(name);
  for (const target of targets) target?.classList.add(name);
}

/** A portal takes only the two ends of a stroke. */
function stroke(start, first) {
  let passed = new Set([first]);
  let last = start;
  mark(passed);
  const move = (event) => {
    // A quick hand skips spaces between one event and the next.
    const steps = Math.ceil(Math.hypot(event.x - last.x, event.y - last.y) / 6);
    for (let step = 1; step <= steps; step++) {
      const along = (axis) => last[axis] + ((event[axis] - last[axis]) * step) / steps;
      const target = targetAt({ x: along("x"), y: along("y") });
      if (target) passed = tool() === "portal" ? new Set([first, target]) : passed.add(target);
    }
    last = event;
    mark(passed);
  };
  follow(start, move, async (event) => {
    if (event) await apply([...passed].map((target) => target.dataset.target));
    for (const target of passed) target.classList.remove("marked");
  });
}

function outline(left, top, width, height) {
  const box = document.querySelector(".outline") ?? document.createElement("div");
  box.className = "outline";
  box.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  document.documentElement.append(box);
}

function dragOut(start, move, drop) {
  follow(start, move, (event, isDrag) => {
    document.querySelector(".outline")?.remove();
    if (event && isDrag) drop(event);
  });
}

function rectangle(start, ground) {
  const table = ground.getBoundingClientRect();
  const { width, height } = tools().dataset;
  const within = (value, most) => Math.min(Math.max(Math.round(value), 0), most);
  const corner = ({ x, y }) => [
    within(((x - table.left) * width) / table.width, width),
    within(((y - table.top) * height) / table.height, height),
  ];
  const between = ([x1, y1], [x2, y2]) => [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x1 - x2), Math.abs(y1 - y2)];
  dragOut(
    start,
    (event) => outline(...between([start.x, start.y], [event.x, event.y])),
    (event) => apply(between(corner(start), corner(event))),
  );
}

/** It goes to the nearest side of the nearest other place, which is outlined meanwhile. */
function movePlace(start, place) {
  const others = [...document.querySelectorAll("[data-target]")].filter((other) => other !== place);
  const landing = ({ x, y }) => {
    const sides = others.map((other) => {
      const box = other.getBoundingClientRect();
      const [across, down] = [(x - box.x) / box.width - 0.5, (y - box.y) / box.height - 0.5];
      const step = Math.abs(across) > Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
      const direction = step[0] ? (across > 0 ? "east" : "west") : down > 0 ? "south" : "north";
      return { to: other.dataset.target, box, step, direction, far: Math.hypot(across, down) };
    });
    return sides.sort((one, other) => one.far - other.far)[0];
  };
  const move = (event) => {
    const { box, step } = landing(event);
    outline(box.x + step[0] * box.width * 1.28, box.y + step[1] * box.height * 1.58, box.width, box.height);
  };
  if (!others.length) return;
  dragOut(start, move, (event) => {
    const { to, direction } = landing(event);
    gesture("/maps/move", { map: tools().elements.map.value, place: place.dataset.target, to, direction });
  });
}

// A click that ends a stroke or a drag must not also choose what is under it.
let down = null;

document.addEventListener(
  "pointerdown",
  (start) => {
    const target = start.target.closest("[data-target]");
    const shape = tools()?.dataset.shape;
    down = null;
    if (!target || start.button || (tool() === "look" && shape !== "places")) return;
    if (shape === "table" && tool() === "portal") return;
    start.stopPropagation();
    down = start;
    if (tool() === "look") movePlace(start, target);
    else if (shape === "table") rectangle(start, target);
    else stroke(start, target);
  },
  { capture: true },
);

document.addEventListener(
  "click",
  (event) => {
    if (down && (tool() !== "look" || Math.hypot(event.x - down.x, event.y - down.y) > 4)) event.stopPropagation();
    down = null;
  },
  { capture: true },
);

let cursor = [0, 0];
let firstEnd = null;
const spaceAt = (at) => document.querySelector(`[data-at="${at}"]`);
const isAiming = () => document.activeElement.matches("pan-zoom") && tool() !== "look";
const showCursor = () => mark([isAiming() ? spaceAt(cursor) : null], "cursor");

document.addEventListener("keydown", (event) => {
  if (!isAiming() || !spaceAt([0, 0]) || event.composedPath()[0].matches("button")) return;
  const step = ARROWS[event.key];
  if (!step && event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  const next = step ? [cursor[0] + step[0], cursor[1] + step[1]] : cursor;
  cursor = spaceAt(next) ? next : spaceAt(cursor) ? cursor : [0, 0];
  const space = spaceAt(cursor);
  const name = space.dataset.target;
  showCursor();
  space.scrollIntoView({ block: "nearest", inline: "nearest" });
  document.getElementById("cursor").textContent = name;
  if (step) return;
  if (tool() === "portal" && !firstEnd) {
    firstEnd = name;
    return mark([space]);
  }
  apply(tool() === "portal" ? [firstEnd, name] : [name]);
  firstEnd = null;
  mark([]);
});

for (const name of ["focusin", "studio:page"]) document.addEventListener(name, showCursor);
