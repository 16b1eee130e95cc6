// The builder of a rule takes the focus as it opens, and a phrase hands it on to its first blank.
// When it closes, the focus goes back to the field that it was in.

import "./gestures.js";

let shown = "";
let home;

document.addEventListener("studio:page", () => {
  const builder = document.getElementById("builder");
  const [rule, phrase] = [builder?.dataset.rule, builder?.dataset.phrase];
  if (builder && shown !== rule + phrase && (phrase || !shown.startsWith(rule))) {
    const first = builder.querySelector(phrase ? ".blanks :is(select, input), .primary" : "[name=find]");
    // A link that was followed by keyboard first hands it to the whole panel.
    setTimeout(() => {
      first.focus();
      for (const part of [builder.querySelector("[aria-current]"), builder]) part?.scrollIntoView({ block: "nearest" });
    });
  } else if (!builder && document.activeElement === document.body) {
    [...(home?.querySelectorAll("a") ?? [])].at(-1)?.focus();
  }
  shown = builder ? rule + phrase : "";
  home = builder?.closest(".nested");
});

document.addEventListener(
  "keydown",
  (event) => {
    const close = event.key === "Escape" && document.querySelector("#builder .close");
    if (!close || (event.target.type === "search" && event.target.value)) return;
    event.preventDefault();
    close.click();
  },
  { capture: true },
);
