// Sends a file that is chosen or dropped, to be made into a pack.

import { fileAsField } from "./transport.js";

const form = document.getElementById("import");

async function send(file) {
  if (!file) return;
  form.elements.file.value = file.name;
  form.elements.content.value = await fileAsField(file);
  form.submit();
}

form.addEventListener("change", ({ target }) => send(target.files[0]));
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  send(event.dataTransfer.files[0]);
});
