// Runs Python, so that neither loading nor a bot ever holds the page up.

import { download, downloadJson, PlainError } from "./download.js";

const TYPES = { mjs: "text/javascript", wasm: "application/wasm", zip: "application/zip" };
const GAME_FILE = "/tmp/game";
const OPENING = `
import gc, sys
gc.set_threshold(50_000, 20, 50)
sys.dont_write_bytecode = True
from tablewright.table.browser import BrowserTable
BrowserTable()
`;

// Long enough for a page to be painted and its game kept, and no longer than a player's pause.
const IDLE_MS = 250;

let pyodide;
let table;
let idling;
let isInCompanion = false;
let queue = Promise.resolve();

/** An address for a file of Pyodide's, once it is known to be the very one that was meant. */
async function runtimeFile(name, file, onBytes) {
  const key = `/pyodide/${name}?${file.integrity}`;
  const cache = await self.caches?.open("tablewright runtime").catch(() => null);
  const kept = await cache?.match(key);
  const content = kept ? await kept.blob() : await download(file, onBytes);
  const address = URL.createObjectURL(new Blob([content], { type: TYPES[name.split(".").at(-1)] }));
  try {
    await fetch(address, { integrity: file.integrity });
  } catch {
    await cache?.delete(key);
    throw new PlainError("site_damaged");
  }
  if (kept) onBytes(file.size);
  const isKept = kept || (await cache?.put(key, new Response(content)).then(() => true, () => false));
  return { address, isKept };
}

async function startPyodide(addresses, lock) {
  const { loadPyodide } = await import(addresses["pyodide.mjs"]);
  const { default: createPyodideModule } = await import(addresses["pyodide.asm.mjs"]);
  return new Promise((resolve, reject) => {
    // Pyodide would only log this failure, and then wait for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
    loadPyodide({
      createPyodideModule,
      // It adds a file's name to this, which after a `#` changes nothing.
      indexURL: `${addresses["pyodide.asm.wasm"]}#/`,
      stdLibURL: addresses["python_stdlib.zip"],
      lockFileContents: lock,
    }).then(resolve, reject);
  });
}

function tell(stage, share) {
  postMessage({ progress: { stage, share } });
}

async function open(game) {
  pyodide.FS.writeFile(GAME_FILE, new Uint8Array(await game.arrayBuffer()));
  table.open(GAME_FILE);
}

const OWN_CALLS = {
  /** Gives whether Pyodide is now kept on this device. */
  async start({ runtime, lock, python }, game) {
    const total = [...Object.values(runtime), python, game].reduce((sum, { size }) => sum + size, 0);
    let arrived = 0;
    const onBytes = (count) => tell("site_fetching", (0.7 * (arrived += count)) / total);
    const names = Object.keys(runtime);
    const [modules, rules, ...files] = await Promise.all([
      downloadJson(python, onBytes),
      download(game, onBytes),
      ...names.map((name) => runtimeFile(name, runtime[name], onBytes)),
    ]);
    tell("site_starting", 0.7);
    const addresses = Object.fromEntries(names.map((name, n) => [name, files[n].address]));
    pyodide = await startPyodide(addresses, lock);
    tell("site_opening", 0.9);
    Object.values(addresses).forEach(URL.revokeObjectURL);
    for (const [name, text] of Object.entries(modules)) {
      const path = `/home/pyodide/${name}`;
      pyodide.FS.mkdirTree(pyodide.PATH.dirname(path));
      pyodide.FS.writeFile(path, text);
    }
    table = pyodide.runPython(OPENING);
    await open(rules);
    return files.every(({ isKept }) => isKept);
  },

  async open(game) {
    await open(await download(game));
  },
};

// A call that arrives meanwhile waits for one move of it at most.
function rehearse() {
  if (table?.rehearse()) idling = setTimeout(rehearse);
}

async function answer({ id, name, given }) {
  clearTimeout(idling);
  try {
    postMessage({ id, value: await (OWN_CALLS[name] ? OWN_CALLS[name](...given) : table[name](...given)) });
  } catch (error) {
    // The last line of a traceback says what went wrong.
    const failure = String(error.message).trim().split("\n").at(-1);
    postMessage({ id, failure, isPlain: error instanceof PlainError, detail: error.detail });
  }
  if (name === "look" || name === "companion") isInCompanion = name === "companion";
  if (!isInCompanion) idling = setTimeout(rehearse, IDLE_MS);
}

onmessage = ({ data }) => (queue = queue.then(() => answer(data)));
