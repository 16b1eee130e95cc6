// The form for a note on a verse, a card or the moment. It is about the game as it stood when the
// form was opened, though others may play on.

import { show } from "./live.js";
import { sendNote } from "./transport.js";

const THANKS_MS = 3000;
const byId = (id) => document.getElementById(id);

function group(label, field, subjects) {
  const options = subjects.map(([value, name]) => new Option(name, `${field}=${encodeURIComponent(value)}`));
  const box = Object.assign(document.createElement("optgroup"), { label });
  box.append(...options);
  return options.length ? [box] : [];
}

function open(button) {
  const [verses, cards] = JSON.parse(button.dataset.subjects);
  const { about, stamp } = byId("note-form").elements;
  cards.sort((one, other) => one[1].localeCompare(other[1]));
  const words = about.dataset;
  about.replaceChildren(new Option(words.moment, ""), ...group(words.verses, "verse", verses), ...group(words.cards, "card", cards));
  const picked = document.querySelector("main .picked")?.dataset.name;
  const card = [...about.options].find(({ value, text }) => value.startsWith("card=") && text === picked);
  about.selectedIndex = card ? card.index : document.querySelector("main .story") && verses.length ? 1 : 0;
  stamp.value = byId("move").elements.stamp.value;
  byId("note").showModal();
}

async function keep(form) {
  const { about, stamp, text } = form.elements;
  const fields = new URLSearchParams(about.value);
  fields.set("stamp", stamp.value);
  fields.set("text", text.value);
  const trouble = form.querySelector("[role=alert]");
  trouble.textContent = await sendNote(fields).catch(() => trouble.dataset.lost);
  trouble.hidden = !trouble.textContent;
  if (trouble.textContent) return;
  text.value = "";
  byId("note").close();
  byId("noted").hidden = false;
  setTimeout(() => byId("noted")?.toggleAttribute("hidden", true), THANKS_MS);
  if (byId("playtest")) show(null, { history: "keep" });
}

// These come first: the table puts a card down at any click, and has keys of its own.
addEventListener("click", ({ target }) => {
  if (target.id === "note-button") open(target);
  if (target.matches("#note [name=close]")) byId("note").close();
}, { capture: true });
addEventListener("keydown", (event) => byId("note")?.open && event.stopPropagation(), { capture: true });
addEventListener("submit", (event) => {
  if (event.target.id !== "note-form") return;
  event.preventDefault();
  keep(event.target);
}, { capture: true });
