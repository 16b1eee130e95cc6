// Choosing by the table. Whatever has `data-options` stands for those buttons in the list, and
// a click on it presses one of them. The server knows the rules; this only points.

import { closeUp, hideCloseUp, isPinned } from "./play-close-up.js";
import { settle } from "./play-clicks.js";
import { bringOffersIntoSight } from "./play-fold.js";
import { show } from "./live.js";
import { fileAsField } from "./transport.js";

const MOVES = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
const FINGER_PX = 22;

// The options that are left after a click on something that stands for several, and that thing.
let narrowed = null;
let usesKeys = false;
let usesTouch = false;
let botTimer;
let shownStamp = stamp();
let hadStory = Boolean(document.getElementById("story"));

const all = (selector) => [...document.querySelectorAll(selector)];
const optionsOf = (element) => element?.dataset.options?.split(" ") ?? [];
const buttonFor = (number) => document.querySelector(`.options [value="${number}"]`);
const isNamed = (subject) => (number) => buttonFor(number).firstChild.textContent === subject.dataset.name;
const subjectAt = (target) => target.closest?.("main [data-name]");
const isSame = (one, other) =>
  one === other || (one?.dataset.thing && one.dataset.thing === other?.dataset.thing);

function stamp() {
  return document.querySelector("#move [name=stamp]")?.value;
}

function mark(name, test) {
  for (const element of all("main [data-name]")) element.classList.toggle(name, Boolean(test(element)));
}

function narrow(subject, options) {
  narrowed = subject && { subject, options };
  mark("picked", (one) => isSame(one, subject));
  mark("passed-over", (one) => options?.length && !optionsOf(one).some((n) => options.includes(n)));
}

function putDown() {
  narrow(null);
  hideCloseUp();
}

function pick(subject, isTouch) {
  if (isSame(subject, narrowed?.subject)) return putDown();
  const both = optionsOf(subject).filter((number) => narrowed?.options.includes(number));
  const options = both.length ? both : optionsOf(subject);
  // A finger cannot hover, so its first tap on a card or a figure is to read it.
  const isToRead = isTouch && subject.matches("[data-card], .pawn") && !both.length;
  // Two dice that show one face are two options, and either will do.
  const isOneWord = !subject.dataset.thing && subject.matches(".token") && options.every(isNamed(subject));
  if ((options.length === 1 || isOneWord) && !isToRead) return buttonFor(options[0]).click();
  if (!options.length && !subject.dataset.card && !isToRead) return putDown();
  narrow(subject, options);
  closeUp(subject, options.map(buttonFor), true);
  if (isTouch) settle();
}

// On the plane, figures and points may be smaller than a fingertip.
function underFinger({ target, x, y }) {
  const away = (piece) => {
    const { left, top, width, height } = (piece.querySelector("circle") ?? piece).getBoundingClientRect();
    return Math.hypot(left + width / 2 - x, top + height / 2 - y);
  };
  const pieces = [...(target.closest(".plane")?.querySelectorAll(".pawn, .point") ?? [])];
  const near = pieces.filter((piece) => away(piece) < FINGER_PX).sort((a, b) => away(a) - away(b));
  return near.find((piece) => piece.dataset.options) ?? near[0];
}

document.addEventListener("click", (event) => {
  const { target } = event;
  for (const open of all("details[name=pile][open]")) open.open = open.contains(target);
  if (target.matches("#close-up .close")) return putDown();
  // A board that has been dragged or zoomed has not been clicked.
  if (event.defaultPrevented || target.closest("#close-up, [form=move]") || target.matches("pan-zoom")) return;
  if (document.documentElement.classList.contains("settling") && event.detail) return;
  const subject = (usesTouch && underFinger(event)) || subjectAt(target);
  if (subject) pick(subject, usesTouch);
  else putDown();
});

function point(target) {
  const option = target.closest?.(".options button, .menu button")?.value;
  const subject = subjectAt(target);
  mark("pointed-at", (one) => optionsOf(one).includes(option) || isSame(one, subject));
  if (isPinned()) return;
  const card = all("[data-card].pointed-at");
  const shown = subject ?? (card.length === 1 && target.closest("#side") ? card[0] : null);
  if (!shown) return hideCloseUp();
  // A card's picture goes clear of the map that its pawn stands on.
  const beside = (shown.dataset.card && target.closest("svg")) || subject || target.closest("#choice");
  closeUp(shown, optionsOf(subject).map(buttonFor), false, beside);
}

document.addEventListener("pointerover", (event) => event.pointerType !== "touch" && point(event.target));
document.addEventListener("focusin", ({ target }) => usesKeys && point(target));
document.addEventListener("pointerdown", ({ pointerType }) => ([usesKeys, usesTouch] = [false, pointerType === "touch"]));
document.addEventListener("scroll", () => isPinned() || hideCloseUp());

document.addEventListener("keydown", (event) => {
  [usesKeys, usesTouch] = [true, false];
  if (event.key === "Escape") {
    const subject = narrowed?.subject;
    for (const open of all("details[name=pile][open]")) open.open = false;
    putDown();
    return subject?.focus();
  }
  const list = event.target.closest(".options, .menu");
  const isIdle = event.target === document.body && event.key === "ArrowDown";
  if (!(event.key in MOVES) || event.altKey || !(list || isIdle)) return;
  const buttons = [...((list ?? document.querySelector(".options"))?.querySelectorAll("button") ?? [])];
  if (buttons.length) event.preventDefault();
  buttons.at((buttons.indexOf(event.target) + MOVES[event.key]) % buttons.length)?.focus();
});

document.addEventListener("submit", ({ target }) => {
  target.closest("details")?.removeAttribute("open");
  if (target.id === "move") putDown();
});

document.addEventListener("change", async ({ target }) => {
  if (target.id === "paused") return awaitBots();
  if (target.form?.id !== "set-up") return;
  const answers = new URLSearchParams([...new FormData(target.form)].filter(([, value]) => value));
  if ("reshapes" in target.dataset) return show(`/play?${answers}`, { history: "replace" });
  if (target.id !== "saved" || !target.files.length) return;
  answers.set("saved", await fileAsField(target.files[0]));
  target.value = "";
  show("/play/start", { history: "replace", method: "POST", form: answers });
});

function awaitBots() {
  clearTimeout(botTimer);
  const button = document.querySelector("#bots[data-after]");
  if (!button || document.getElementById("paused").checked) return;
  botTimer = setTimeout(() => button.form?.requestSubmit(button), Number(button.dataset.after));
}

document.addEventListener("studio:page", ({ detail }) => {
  awaitBots();
  if (narrowed?.subject.isConnected && isPinned()) narrow(narrowed.subject, narrowed.options);
  else narrow(null);
  if (shownStamp === stamp()) return;
  shownStamp = stamp();
  settle();
  const story = document.getElementById("story");
  const hasStoryGone = hadStory && !story;
  hadStory = Boolean(story);
  const isOwnMove = detail.history !== "keep";
  if (isOwnMove && (hasStoryGone || story?.getBoundingClientRect().top < 60)) scrollTo(0, 0);
  bringOffersIntoSight();
  if (!isOwnMove) return;
  const isBusy = document.activeElement.matches("#paused, #tools *");
  if (usesKeys && !isBusy) document.querySelector("[data-first]")?.focus({ preventScroll: true });
});

// Undoing a bot's move would be pointless if it moved again at once.
document.addEventListener("click", ({ target }) => {
  const paused = document.getElementById("paused");
  if (paused && target.matches("[formaction='/play/undo']")) paused.checked = true;
});

awaitBots();
bringOffersIntoSight();
