// The host's own page: it follows the games, and reshapes the form for a new one.

import { show } from "./live.js";

const REFRESH_MS = 3000;

function refresh() {
  const answers = new URLSearchParams(new FormData(document.getElementById("new-game")));
  return show(`/games?${answers}`, { history: "keep" });
}

async function follow() {
  // A refusal stays until the form is changed.
  if (!document.hidden && !document.getElementById("failure")) await refresh();
  setTimeout(follow, REFRESH_MS);
}

document.addEventListener("change", refresh);

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  target.closest("li").querySelector("input").select();
  // `navigator.clipboard` is not there on a home network, which has no HTTPS.
  if (document.execCommand("copy")) target.textContent = "Copied";
});

// A double-click would make two games.
addEventListener("click", (event) => event.detail > 1 && event.target.matches("button") && event.preventDefault());
addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
}, { capture: true });

setTimeout(follow, REFRESH_MS);
