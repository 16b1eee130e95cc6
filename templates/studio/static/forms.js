// What forms do besides saving a field: adding, renaming, taking a picture and taking a paste.

import { edit, note, save, stampOf } from "./edits.js";
import { draftOf } from "./gestures.js";
import { show } from "./live.js";
import { fileAsField } from "./transport.js";

document.addEventListener(
  "submit",
  async (event) => {
    const form = event.target;
    const { creates, renames, then } = form.dataset;
    if (!creates && !renames) return;
    event.preventDefault();
    const { section = creates, to, ...value } = Object.fromEntries(new FormData(form));
    const path = renames ? JSON.parse(renames) : [section];
    if (to === path.at(-1)) return;
    const made = renames ? { op: "rename_id", path, to: to.trim() } : { op: "create", path, value };
    form.setAttribute("aria-busy", "true");
    const isMade = await edit([made], {
      label: renames ? `Rename ${path.at(-1)} to ${to}` : `Add ${value.name}`,
      stamp: stampOf(form),
      then: then && (({ made }) => then + encodeURIComponent(made.at(-1))),
    });
    form.removeAttribute("aria-busy");
    if (!(isMade && creates)) return;
    sessionStorage.removeItem(draftOf(form.elements.name));
    form.elements.name.value = "";
  },
  { capture: true },
);

async function takePicture(file, field) {
  const name = `art/${file.name.replace(/[^\p{L}\p{N}._-]+/gu, "-").replace(/^\.+/, "")}`;
  const upload = { op: "upload", file: name, value: await fileAsField(file) };
  if (!field.dataset.path) {
    // A frame's key is set by a gesture, which first sees that the picture can be used.
    if (!(await edit([upload], { label: "Add a picture" }))) return;
    field.value = name;
    return field.form.requestSubmit();
  }
  const set = { op: "set", path: JSON.parse(field.dataset.path), value: name };
  edit([upload, set], { label: field.dataset.label, stamp: stampOf(field) });
}

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.pictureFor || !target.files.length) return;
  takePicture(target.files[0], document.getElementById(target.dataset.pictureFor));
  target.value = "";
});

document.addEventListener("input", ({ target }) => {
  if (target.dataset.colours) document.getElementById(target.dataset.colours).value = target.value;
});

document.addEventListener("change", ({ target }) => {
  const list = document.getElementById(target.dataset.addsTo);
  if (!list || !target.value) return;
  list.value = `${list.value}, ${target.value}`;
  target.value = "";
  save(list);
});

const hasFiles = (event) => event.dataTransfer.types.includes("Files") && location.pathname === "/cards";

document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());

document.addEventListener("drop", async (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  const link = event.target.closest("li[id^=card-]")?.querySelector("a");
  if (!link && !event.target.closest("#chosen")) return note("Drop the picture on a card.");
  if (link) await show(link.href, { history: "push" });
  // If the page could not be fetched, the panel is still another card's.
  if (link && new URL(link.href).searchParams.get("card") !== new URLSearchParams(location.search).get("card")) return;
  const field = document.querySelector("#chosen .is-picture [data-path]:enabled");
  if (field) takePicture(file, field);
  else note("This card's art cannot be changed here.");
});

// A spreadsheet copies cells with tabs between them, and rows on lines of their own.
document.addEventListener("paste", (event) => {
  const grid = document.getElementById("grid");
  const cell = event.target.closest?.("#grid td");
  if (!grid || !(cell || event.target.closest?.("#more"))) return;
  const text = event.clipboardData.getData("text/plain");
  const isProse = event.target.matches("textarea");
  if (!text.includes("\t") && (isProse || !text.trim().includes("\n"))) return;
  event.preventDefault();
  const keys = [...grid.querySelectorAll("[data-key]")].map((heading) => heading.dataset.key);
  const value = {
    text,
    kind: grid.dataset.kind,
    keys: keys.slice(cell ? cell.cellIndex - 1 : 0),
    ids: cell ? JSON.parse(grid.dataset.ids).slice(cell.parentElement.sectionRowIndex) : [],
  };
  edit([{ op: "paste", path: [grid.dataset.section], value }], { label: "Paste", stamp: stampOf(grid) });
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const step = { ArrowUp: "previousElementSibling", ArrowDown: "nextElementSibling" }[key];
  if (step && target.matches("#grid input:not([list])")) {
    const cell = target.closest("td");
    event.preventDefault();
    cell.parentElement[step]?.cells[cell.cellIndex].querySelector("[data-path]").focus();
  } else if (key === "Enter" && !event.ctrlKey && !event.metaKey && target.matches("[data-file], [data-as=yaml]")) {
    // A new line starts where the last one did. This way of typing keeps the browser's own undo.
    const line = target.value.slice(0, target.selectionStart).split("\n").at(-1);
    event.preventDefault();
    document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}`);
  }
});

// A link to a line of a file puts the cursor there.
function goToLine() {
  const text = document.querySelector("[data-file]");
  const number = Number(new URLSearchParams(location.search).get("line"));
  if (!text || !number) return;
  const start = text.value.split("\n", number - 1).join("\n").length + (number > 1);
  text.setSelectionRange(start, start);
  text.focus({ preventScroll: true });
  const height = parseFloat(getComputedStyle(text).lineHeight);
  text.closest("#file").scrollTop = Math.max(number - 8, 0) * height;
}

document.addEventListener("studio:page", ({ detail }) => detail.history === "push" && goToLine());
goToLine();
