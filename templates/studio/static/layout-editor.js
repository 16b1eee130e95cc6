// Moves, resizes and reorders a layout's frames on its card. Lengths are millimetres, and a box
// is its left, top, right and bottom edges.

import { follow, gesture } from "./gestures.js";
import { show } from "./live.js";

const SNAP_PX = 6;
const STEP = 0.5;
const LEAST = 1;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const card = () => document.getElementById("frames");
const here = () => JSON.parse(card().dataset.here);
const frames = () => [...card().querySelectorAll("[data-frame]")];
const chosen = () => frames().find((frame) => frame.dataset.frame === here().frame);
const pointOf = ({ x, y }) => new DOMPoint(x, y).matrixTransform(card().getScreenCTM().inverse());
const holderOf = (frame) => frame.dataset.frame.replace(/\d+$/, "");
const siblingsOf = (frame) => frames().filter((other) => holderOf(other) === holderOf(frame));
const isFree = (frame) => frame.dataset.holder === "group";

function boxOf(frame) {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(frame.getAttribute(name)));
  return [x, y, x + width, y + height];
}

function frameAt(event, among) {
  const { x, y } = pointOf(event);
  const holds = ([left, top, right, bottom]) => left <= x && x <= right && top <= y && y <= bottom;
  return among.findLast((frame) => holds(boxOf(frame)));
}

function act(name, frame, fields) {
  return gesture(`/layouts/${name}`, { ...here(), frame: frame.dataset.frame, ...fields });
}

/** What edges snap to: the card's edges, middle and safe zone, and those of the other frames. */
function linesFor(frame, axis) {
  const [size, safe] = [Number(card().dataset.size.split(" ")[axis]), Number(card().dataset.safe)];
  const others = frames().filter((other) => !`${other.dataset.frame}.`.startsWith(`${frame.dataset.frame}.`));
  const edges = others.map(boxOf).flatMap((box) => [box[axis], box[axis + 2]]);
  return [0, safe, size / 2, size - safe, size, ...edges];
}

/** How far the edges go, with the line that one of them lands on, if any. */
function snapped(edges, by, lines) {
  let [best, least] = [[Math.round(by / STEP) * STEP], SNAP_PX / card().getScreenCTM().a];
  for (const line of lines) {
    for (const edge of edges) {
      if (Math.abs(line - edge - by) < least) [best, least] = [[line - edge, line], Math.abs(line - edge - by)];
    }
  }
  return best;
}

function drawGhost([left, top, right, bottom] = [0, 0, 0, 0], guides = "") {
  const sizes = { x: left, y: top, width: right - left, height: bottom - top };
  for (const [name, value] of Object.entries(sizes)) card().querySelector(".ghost").setAttribute(name, value);
  card().querySelector(".snap").setAttribute("d", guides);
}

/** `grip` has a digit for each axis: 0 holds the near edge, 2 the far one. With none, both move. */
function dragged(frame, grip, start, event) {
  const [box, from, to] = [boxOf(frame), pointOf(start), pointOf(event)];
  const moved = [0, 0, 0, 0];
  let guides = "";
  for (const [axis, name] of ["x", "y"].entries()) {
    const held = grip ? { 0: [axis], 1: [], 2: [axis + 2] }[grip[axis]] : [axis, axis + 2];
    const edges = held.map((edge) => box[edge]).concat(grip ? [] : (box[axis] + box[axis + 2]) / 2);
    const raw = to[name] - from[name];
    let [by, line] = event.altKey ? [Math.round(raw * 10) / 10] : snapped(edges, raw, linesFor(frame, axis));
    const slack = Math.max(box[axis + 2] - box[axis] - LEAST, 0);
    if (grip) by = grip[axis] === "0" ? Math.min(by, slack) : Math.max(by, -slack);
    for (const edge of held) moved[edge] = Math.round(by * 100) / 100;
    if (line !== undefined) guides += axis ? `M-999 ${line}H999` : `M${line} -999V999`;
  }
  drawGhost(box.map((edge, index) => edge + moved[index]), guides);
  return moved;
}

document.addEventListener("pointerdown", (start) => {
  if (!start.target.closest("#frames") || start.button) return;
  const { grip } = start.target.dataset;
  const under = frameAt(start, frames());
  // The chosen frame is dragged even from under others, so that one which holds them can be.
  const frame = grip || (chosen() && frameAt(start, [chosen()])) ? chosen() : under;
  let finish = null;
  const move = (event) => {
    if (frame && (grip || isFree(frame))) {
      const moved = dragged(frame, grip, start, event).join(" ");
      finish = () => act("place", frame, { moved });
    } else if (frame) {
      const other = frameAt(event, siblingsOf(frame)) ?? frame;
      drawGhost(boxOf(other));
      finish = other === frame ? null : () => act("order", frame, { to: other.dataset.frame });
    }
  };
  follow(start, move, async (event, isDrag) => {
    if (event && isDrag) await finish?.();
    else if (event && !grip) show(`/layouts?${new URLSearchParams({ ...here(), frame: under?.dataset.frame ?? "" })}`);
    if (card()) drawGhost();
  });
});

document.addEventListener("keydown", (event) => {
  const [step, frame] = [ARROWS[event.key], event.target === card() && chosen()];
  if (!step || !frame) return;
  event.preventDefault();
  const [across, down] = step.map((sign) => sign * STEP);
  const siblings = siblingsOf(frame);
  const next = siblings[siblings.indexOf(frame) + step[0] + step[1]];
  if (event.shiftKey) act("place", frame, { moved: `0 0 ${across} ${down}` });
  else if (isFree(frame)) act("place", frame, { moved: `${across} ${down} ${across} ${down}` });
  else if (next) act("order", frame, { to: next.dataset.frame });
});
