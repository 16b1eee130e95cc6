// Says how many options are out of sight below, and leads to them.

function below() {
  const list = document.querySelector(".options");
  if (!list) return [];
  const fold = Math.min(list.getBoundingClientRect().bottom, innerHeight) + 1;
  return [...list.children].filter((option) => option.getBoundingClientRect().bottom > fold);
}

function markFold() {
  const [button, count] = [document.getElementById("more"), below().length];
  if (!button) return;
  button.hidden = !count;
  button.textContent = `${count} ${count === 1 ? button.dataset.one : button.dataset.many} ↓`;
}

document.addEventListener("click", ({ target }) => {
  if (target.id !== "more") return;
  const [list, [next]] = [document.querySelector(".options"), below()];
  const hidden = list.scrollHeight - list.clientHeight;
  if (hidden > 0) list.scrollBy(0, next.getBoundingClientRect().top - list.getBoundingClientRect().top - 44);
  else list.scrollIntoView({ block: "center" });
});

document.addEventListener("scroll", markFold, { capture: true });
document.addEventListener("studio:page", markFold);
addEventListener("resize", markFold);
new ResizeObserver(markFold).observe(document.body);
document.fonts.ready.then(markFold);
