// Links paragraphs by dragging: from a link's handle, or from the chosen paragraph, onto another.

import { follow } from "./gestures.js";

const paragraphAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest(".graph [data-name]");

document.addEventListener(
  "pointerdown",
  (start) => {
    const handle = start.target.closest(".link-handle, .graph .current");
    const form = handle && (handle.closest("form") ?? document.querySelector("form.takes-drags"));
    if (!form || start.button) return;
    start.stopPropagation();
    const thread = Object.assign(document.createElement("div"), { className: "thread" });
    let over;
    const move = (event) => {
      const [across, down] = [event.x - start.x, event.y - start.y];
      document.documentElement.append(thread);
      thread.style.cssText = `left: ${start.x}px; top: ${start.y}px;
        width: ${Math.hypot(across, down)}px; rotate: ${Math.atan2(down, across)}rad`;
      over?.classList.remove("lit");
      over = paragraphAt(event);
      over?.classList.add("lit");
    };
    follow(start, move, (event) => {
      thread.remove();
      over?.classList.remove("lit");
      if (!event || !over || over === handle) return;
      form.elements.to.value = over.dataset.name;
      form.requestSubmit();
    });
  },
  { capture: true },
);
