// Makes one element like another, changing as little as it can. Elements pair off by `id`, or
// else in order. One with `data-keep` is left alone while that attribute's value is the same,
// and one with `data-about` is scrolled back to its top when that changes.

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep") && old.dataset.keep === fresh.dataset.keep) return;
  if (old.getAttribute("data-about") !== fresh.getAttribute("data-about")) old.scrollTop = 0;
  const before = old.getAttribute("value");
  const wasChecked = old.hasAttribute("checked");
  const wasSelected = old.hasAttribute("selected");
  copyAttributes(old, fresh);
  // What a person has entered stays, unless the server has changed its mind.
  if (old.localName === "input" && old !== document.activeElement) {
    if (before !== fresh.getAttribute("value")) old.value = fresh.value;
    if (wasChecked !== fresh.checked) old.checked = fresh.checked;
  } else if (old.localName === "option" && wasSelected !== fresh.hasAttribute("selected")) {
    old.selected = !wasSelected;
  }
  if (!old.drawsItself) morphChildren(old, fresh);
}

function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    const isOurs = name === "open" || old.drawsItself?.includes(name);
    if (!isOurs && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphChildren(old, fresh) {
  const idOf = (node) => node.getAttribute?.("id");
  const wanted = new Set([...fresh.children].map(idOf));
  const named = new Map();
  for (const child of [...old.children]) {
    if (idOf(child) && wanted.has(idOf(child))) named.set(idOf(child), child);
    else if (idOf(child)) child.remove();
  }
  let place = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    const twin = idOf(node) ? named.get(idOf(node)) : place && !idOf(place) ? place : null;
    named.delete(idOf(node));
    if (twin?.nodeName !== node.nodeName) {
      old.insertBefore(node, place);
      continue;
    }
    // Moving an element would take the focus from it, so what stands before it goes instead.
    while (place !== twin && !idOf(place)) place = dropped(place);
    if (place === twin) place = place.nextSibling;
    else old.insertBefore(twin, place);
    morph(twin, node);
  }
  while (place) place = dropped(place);
}

function dropped(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
