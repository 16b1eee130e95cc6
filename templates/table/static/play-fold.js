// Says how many options are out of sight below, and leads to them and to what they are about.

const MARGIN_PX = 12;

function below() {
  const list = document.querySelector(".options");
  if (!list) return [];
  const fold = Math.min(list.getBoundingClientRect().bottom, innerHeight) + 1;
  return [...list.children].filter((option) => option.getBoundingClientRect().bottom > fold);
}

/** On a phone the choice lies over the table, and may hide every card that is on offer. */
export function bringOffersIntoSight() {
  const choice = document.querySelector("#side #choice");
  if (!choice || getComputedStyle(choice).position !== "sticky") return;
  const offered = [...document.querySelectorAll("#table [data-options]")].map((one) => one.getBoundingClientRect());
  const fold = innerHeight - choice.offsetHeight - MARGIN_PX;
  const shown = offered.filter(({ height }) => height);
  if (!shown.length || shown.some(({ top, bottom }) => top >= 0 && bottom <= fold)) return;
  const [top, bottom] = [Math.min(...shown.map((box) => box.top)), Math.max(...shown.map((box) => box.bottom))];
  scrollBy(0, top < 0 ? top - MARGIN_PX : Math.min(bottom - fold, top - MARGIN_PX));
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
