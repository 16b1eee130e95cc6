// Brings the chosen card into sight, when a link or an edit has chosen it.

let last;

function reveal() {
  const card = document.querySelector(".gallery [aria-current]")?.parentElement;
  if (card?.id !== last) card?.scrollIntoView({ block: "nearest" });
  last = card?.id;
}

document.addEventListener("studio:page", reveal);
reveal();
