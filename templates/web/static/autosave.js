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
  if (kept === null || kept === known) return;
  known = kept;
  // Carrying a game over may leave something out, or fail.
  if (recall("edition") !== edition.id) {
    document.getElementById("earlier").hidden = !remember("earlier game", kept);
  }
  await call("resume", kept);
  stamp = await call("stamp");
}

export async function keep() {
  const now = await call("stamp");
  const kept = now !== stamp && (await call("kept"));
  stamp = now;
  if (!kept) return;
  const isKept = remember("game", kept) && remember("edition", edition.id);
  known = recall("game");
  document.getElementById("unsaved").hidden = isKept;
}
