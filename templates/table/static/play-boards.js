// Turning the tile that is being laid. Each open cell is a button, and lists in `data-turns` the
// option for each turn that fits there. The server knows the rules; this only picks among those.

const ARROWS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };

// It only ever rises, so that the tile is seen to turn one way.
let turned = 0;
let shownStamp;

const hand = () => document.getElementById("in-hand");
const cells = () => [...document.querySelectorAll(".board .cell")];
const fitOf = (cell) => JSON.parse(cell.dataset.turns)[turned % 360];

function draw() {
  document.documentElement.style.setProperty("--held-turn", `${turned}deg`);
  for (const cell of cells()) {
    const fit = fitOf(cell);
    cell.classList.toggle("fits", Boolean(fit));
    if (fit) cell.value = fit[0];
    const [[, label]] = fit ? [fit] : Object.values(JSON.parse(cell.dataset.turns));
    cell.ariaLabel = fit ? label : `Turn it to fit: ${label}`;
  }
}

function turn() {
  turned += Number(hand().dataset.step);
}

function turnToFit(among) {
  while (among.length && !among.some(fitOf)) turn();
  draw();
}

function refresh() {
  if (!hand()) return;
  if (hand().dataset.stamp === shownStamp) return draw();
  [turned, shownStamp] = [0, hand().dataset.stamp];
  turnToFit(cells());
}

document.addEventListener("click", (event) => {
  const cell = event.target.closest(".board .cell");
  if (event.target.closest("#in-hand .turn")) {
    turn();
    draw();
  } else if (cell && !event.defaultPrevented && !fitOf(cell)) {
    event.preventDefault();
    turnToFit([cell]);
  }
});

// An arrow key goes to the nearest open cell that way, or from anywhere else to the first lit one.
document.addEventListener("keydown", (event) => {
  const from = event.target.closest(".board .cell");
  const isIdle = event.target === document.body || event.target.closest("#in-hand");
  if (!(event.key in ARROWS) || event.altKey || !hand() || !(from || isIdle)) return;
  event.preventDefault();
  if (!from) return (cells().find(fitOf) ?? cells()[0])?.focus();
  const [[right, down], start] = [ARROWS[event.key], from.getBoundingClientRect()];
  const costOf = (cell) => {
    const { x, y } = cell.getBoundingClientRect();
    const ahead = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down) + Math.abs((y - start.y) * right);
    return ahead > 1 ? ahead + 2 * aside : Infinity;
  };
  const onward = cells().filter((cell) => costOf(cell) < Infinity);
  onward.sort((one, other) => costOf(one) - costOf(other))[0]?.focus();
});

document.addEventListener("studio:page", refresh);
refresh();
