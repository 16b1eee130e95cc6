// Sends the files that are chosen or dropped, to be made into a pack.

import { fileAsField } from "./transport.js";

const form = document.getElementById("import");

async function send(files) {
  if (!files.length) return;
  form.setAttribute("aria-busy", "true");
  for (const file of files) {
    for (const [name, value] of [["file", file.name], ["content", await fileAsField(file)]]) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
  }
  form.submit();
}

form.addEventListener("change", ({ target }) => send([...target.files]));
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  send([...event.dataTransfer.files]);
});
// The Back button may bring this page back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && location.replace("/start"));
