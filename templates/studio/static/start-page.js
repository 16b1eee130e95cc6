// Sends the files and folders that are chosen or dropped, to be made into a pack.

import { fileAsField } from "./transport.js";

const form = document.getElementById("import");
const isPassedOver = (path) => /(^|\/)(\.|~\$|node_modules\/|build\/)/.test(path);

function refuse(words) {
  Object.assign(document.getElementById("too-much"), { textContent: words, hidden: false });
  form.removeAttribute("aria-busy");
}

/** `files` are pairs of a path and a file. */
async function send(files) {
  if (!files.length) return refuse("There are no files in that.");
  const { megabytes } = form.dataset;
  if (files.reduce((sum, [, file]) => sum + file.size, 0) > megabytes * 1e6) {
    return refuse(`That is over ${megabytes} MB. Drop less, or use the command tablewright import.`);
  }
  form.setAttribute("aria-busy", "true");
  for (const [path, file] of files) {
    for (const [name, value] of [["file", path], ["content", await fileAsField(file)]]) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
  }
  form.submit();
}

async function* filesIn(entry) {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) return yield [path, await new Promise((...ends) => entry.file(...ends))];
  const reader = entry.createReader();
  // A folder gives its entries a hundred at a time.
  for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    for (const inner of some) {
      if (!isPassedOver(inner.name + (inner.isFile ? "" : "/"))) yield* filesIn(inner);
    }
  }
}

form.addEventListener("change", ({ target }) => {
  if (target.matches("select")) return form.requestSubmit(form.elements.again);
  const files = [...(target.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
  if (files.length) send(files.filter(([path]) => !isPassedOver(path.replace(/^[^/]*/, ""))));
});

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", async (event) => {
  event.preventDefault();
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const files = [];
  try {
    for (const [entry, file] of items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()])) {
      if (entry?.isDirectory) for await (const found of filesIn(entry)) files.push(found);
      else files.push([file.name, file]);
    }
  } catch {
    return refuse("That folder could not be read. Try Choose a folder.");
  }
  if (items.length) send(files);
});

// The Back button may bring this page back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && location.replace("/start"));
