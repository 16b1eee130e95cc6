// Calls to the worker: `start`, `open`, and the methods of Python's `BrowserTable`.

import { PlainError } from "./download.js";

export const edition = JSON.parse(document.getElementById("edition").textContent);

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const broken = new Promise((_, reject) => {
  worker.onerror = (event) => reject(new Error(event.message ?? "The worker did not start."));
});
const waiting = new Map();
let calls = 0;

export function call(name, ...given) {
  const answered = new Promise((resolve, reject) => waiting.set(++calls, { resolve, reject }));
  worker.postMessage({ id: calls, name, given });
  return Promise.race([answered, broken]);
}

worker.onmessage = ({ data: { id, value, failure, isPlain, detail, progress } }) => {
  if (!id) return document.dispatchEvent(new CustomEvent("site:progress", { detail: progress }));
  const { resolve, reject } = waiting.get(id);
  waiting.delete(id);
  if (failure === undefined) resolve(value);
  else reject(isPlain ? new PlainError(failure, detail) : new Error(failure));
};
