// The game keeps itself in the browser. It goes by its title, since its address may change with
// each edition, as it does on itch.io.

import { call, edition } from "./python.js";

// What this tab last read or wrote, and the game's stamp at that time.
let known = null;
let stamp;

const keyOf = (name) => `tablewright ${name} ${edition.name}`;

export function recall(name) {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Gives whether it could. */
export function remember(name, text) {
  try {
    localStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

/** Take up the game of an earlier visit, or one that has gone further in another tab. */
export async function resume() {
  const kept = recall("game");
  const playtest = recall("playtest") ?? "";
  if (kept === null || kept + playtest === known) return;
  known = kept + playtest;
  // Carrying a game over may leave something out, or fail.
  if (recall("edition") !== edition.id) {
    document.getElementById("earlier").hidden = !remember("earlier game", kept);
  }
  await call("resume", kept, playtest);
  stamp = await call("stamp");
}

/** `isNoted` if a note has been left, which changes no stamp. */
export async function keep(isNoted) {
  const now = await call("stamp");
  const kept = (isNoted || now !== stamp) && (await call("kept"));
  stamp = now;
  if (!kept) return;
  const playtest = await call("playtest");
  const isKept = remember("game", kept) && remember("edition", edition.id) && remember("playtest", playtest);
  known = recall("game") + (recall("playtest") ?? "");
  document.getElementById("unsaved").hidden = isKept;
}
