// Opens a web build: loads it in the player's language, and then has it kept for offline play.

import { recall, remember } from "./autosave.js";
import { PlainError } from "./download.js";
import { show } from "./live.js";
import { call, edition } from "./python.js";
import { showFailure, useFaces } from "./transport.js";

const byId = (id) => document.getElementById(id);
const tagOf = ({ code }) => code.replaceAll("_", "-").toLowerCase();
const rootOf = (tag) => tag.split("-")[0];

let words;

function preferredLanguage() {
  for (const wish of [recall("language") ?? "", ...navigator.languages].map((code) => tagOf({ code }))) {
    const exact = edition.languages.find((one) => tagOf(one) === wish);
    const near = edition.languages.find((one) => rootOf(tagOf(one)) === rootOf(wish));
    if (exact ?? near) return exact ?? near;
  }
  return edition.languages[0];
}

function nameOf(language) {
  try {
    return new Intl.DisplayNames([tagOf(language)], { type: "language" }).of(tagOf(language));
  } catch {
    return language.code;
  }
}

function speak(language) {
  words = language.words;
  byId("language").ariaLabel = words.site_language;
  document.documentElement.lang = tagOf(language);
  for (const part of document.querySelectorAll("[data-say]")) part.textContent = words[part.dataset.say];
  Object.assign(byId("rules"), { href: language.rules ?? "", hidden: !language.rules });
  useFaces(language.faces);
}

function offerLanguages(chosen) {
  const menu = byId("language");
  menu.append(...edition.languages.map((one) => new Option(nameOf(one), one.code, false, one === chosen)));
  menu.hidden = edition.languages.length < 2;
  menu.addEventListener("change", async () => {
    const language = edition.languages[menu.selectedIndex];
    try {
      await call("open", language.game);
    } catch (error) {
      return showFailure({ message: inWords(error) });
    }
    remember("language", language.code);
    speak(language);
    show(null, { history: "keep" });
  });
}

function showProgress({ detail: { stage, share } }) {
  document.querySelector("#loading progress").value = share;
  if (byId("stage-reached").textContent !== words[stage]) byId("stage-reached").textContent = words[stage];
}

function inWords(error) {
  const [phrase, detail] = error instanceof PlainError ? [error.message, error.detail] : ["site_old_browser", error.message];
  return detail ? `${words[phrase]} (${detail})` : words[phrase];
}

function showLoadFailure(error) {
  byId("load-failure").textContent = inWords(error);
  for (const part of document.querySelectorAll("#loading > :not(h1)")) part.hidden = !part.hidden;
}

// Play goes on without it, as it must in a private window or on plain HTTP.
async function keepOffline() {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
  byId("offline-ready").hidden = false;
}

document.addEventListener("change", async ({ target }) => {
  if (target.id !== "companion-saved" || !target.files.length) return;
  const form = new URLSearchParams({ stamp: byId("move").elements.stamp.value, saved: await target.files[0].text() });
  target.value = "";
  await show("/companion/load", { history: "replace", method: "POST", form });
  scrollTo(0, 0);
});

async function start() {
  byId("stalled").remove();
  document.addEventListener("site:progress", showProgress);
  const language = preferredLanguage();
  speak(language);
  const isRuntimeKept = await call("start", edition, language.game);
  byId("to-companion").hidden = byId("to-play").hidden = !language.hasCompanion;
  offerLanguages(language);
  const isBesideBox = location.hash === "#companion" || recall("mode") === "companion";
  await show(language.hasCompanion && isBesideBox ? "/companion" : "/play");
  if (isRuntimeKept) keepOffline().catch(() => {});
}

start().catch(showLoadFailure);
