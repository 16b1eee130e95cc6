// The game keeps itself in the browser. It goes by its title, since its address may change with
// each edition, as it does on itch.io.

import { call, edition } from "./python.js";

// What this tab last read or wrote, and the game's stamp at that time.
let known = "";
let stamp;

const keyOf = (name) => `tablewright ${name} ${edition.name}`;

export function recall(name) {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

const stored = () => [recall("game") ?? "", recall("playtest") ?? ""];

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
  const [kept, playtest] = stored();
  if (kept + playtest === known) return;
  known = kept + playtest;
  // Carrying a game over may leave something out, or fail.
  if (kept && recall("edition") !== edition.id) {
    document.getElementById("earlier").hidden = !remember("earlier game", kept);
  }
  await call("resume", kept, playtest);
  stamp = await call("stamp");
}

/** `isRecorded` after a note, or a step in the companion. Those change no stamp. */
export async function keep(isRecorded) {
  const now = await call("stamp");
  const kept = now !== stamp && (await call("kept"));
  stamp = now;
  if (!kept && !isRecorded) return;
  const playtest = await call("playtest");
  const isGameKept = !kept || (remember("game", kept) && remember("edition", edition.id));
  const isKept = isGameKept && remember("playtest", playtest);
  known = stored().join("");
  document.getElementById("unsaved").hidden = isKept;
}
