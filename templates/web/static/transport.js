// How a page reaches Python in a web build: by messages to a worker, with no server.

import { keep, recall, remember, resume } from "./autosave.js";
import { downloadJson } from "./download.js";
import { call } from "./python.js";

const ADDRESS = /^\/?(play|companion)(?:\/([\w-]+))?(?:\?(.*))?$/;

const faceFiles = new Map();
const faceAddresses = new Map();
let faces;
let mode = "play";
let query = "";
let keeping;

export function isThisPage(address) {
  return ADDRESS.test(address);
}

/** The HTML of a page. No address means this page. */
export async function fetchPage(address, { method, body }) {
  const [, wanted, action, asked] = ADDRESS.exec(address) ?? [null, mode, null, query];
  if (wanted !== mode) remember("mode", (mode = wanted));
  try {
    await keeping;
    await resume();
    if (mode === "companion") return await companionPage(action, body, (query = asked ?? ""));
    const refusal = method === "POST" && (await call("act", action, String(body)));
    if (refusal) return refusal;
    query = asked ?? "";
    const html = await call("look", query);
    // The page need not wait for this, but the next move does.
    keeping = keep().catch(showFailure);
    return html;
  } catch (error) {
    showFailure(error);
    return null;
  }
}

async function companionPage(action, body, asked) {
  const answer = await call("companion", action ?? "", String(body ?? asked), recall("companion") ?? "");
  const { html, kept } = JSON.parse(answer);
  if (kept) {
    const isKept = remember("companion", kept);
    await keep(true);
    document.getElementById("unsaved").hidden &&= isKept;
  }
  return html;
}

/** Why the note was not kept, or nothing. */
export async function sendNote(fields) {
  await keeping;
  await resume();
  const refusal = await call("note", String(fields), mode);
  await keep(true);
  return refusal;
}

export function showFailure(error) {
  const banner = document.getElementById("broken");
  banner.querySelector("small").textContent = error.message;
  banner.hidden = false;
}

/** From now on, show the faces that this file lists. */
export function useFaces(file) {
  faces = file;
  document.dispatchEvent(new CustomEvent("studio:edition", { detail: { cards: [], first: [] } }));
}

/** The size, outline and key of each card's face, by its id. */
export async function fetchFaces(ids) {
  const listed = await once(faces, (list) => list);
  const wanted = ids.filter((id) => Object.hasOwn(listed, id));
  await Promise.all(wanted.map((id) => once(listed[id].file, addFaces)));
  return listed;
}

// A file that failed is asked for again the next time.
function once(file, use) {
  if (!faceFiles.has(file.address)) {
    const used = downloadJson(file).then(use);
    used.catch(() => faceFiles.delete(file.address));
    faceFiles.set(file.address, used);
  }
  return faceFiles.get(file.address);
}

function addFaces(drawings) {
  for (const [key, drawing] of Object.entries(drawings)) {
    faceAddresses.set(key, URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" })));
  }
}

export function faceAddress(key) {
  return faceAddresses.get(key);
}

export function fileAsField(file) {
  return file.text();
}

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[download]");
  if (!link) return;
  event.preventDefault();
  const wanted = link.closest("#playtest") ? ["playtest"] : ["saved", mode];
  const text = link.closest("#earlier") ? JSON.parse(recall("earlier game")).save : await call(...wanted);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: link.download }).click();
});
