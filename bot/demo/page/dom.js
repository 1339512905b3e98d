// Building and updating elements. Text only ever becomes a text node, so nothing typed can become markup.

/** `h("button.primary", {onclick}, "Send")`. Children may be nested arrays, and empty ones are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element[name] = value;
    else if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

/**
 * Gives `parent` these children, keeping the elements that it already has where it can.
 * A button that was replaced between a press and its release would lose the tap, and a new picture would flash.
 */
export function update(parent, ...children) {
  const wanted = h("div", null, children).childNodes;
  const keyOf = (node) => node.dataset?.key;
  const keys = new Set([...wanted].map(keyOf));
  for (const node of [...parent.childNodes]) if (keyOf(node) && !keys.has(keyOf(node))) node.remove();
  let current = parent.firstChild;
  for (const node of [...wanted]) {
    if (current?.nodeName === node.nodeName && keyOf(current) === keyOf(node)) {
      copy(node, current);
      current = current.nextSibling;
    } else {
      parent.insertBefore(node, current);
      if (current && !keyOf(current) && !keyOf(node)) current = removeAndStep(current);
    }
  }
  while (current) current = removeAndStep(current);
}

function removeAndStep(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function copy(from, to) {
  if (from.nodeType === Node.TEXT_NODE) {
    if (to.data !== from.data) to.data = from.data;
    return;
  }
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes)
    if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  to.onclick = from.onclick;
  to.onsubmit = from.onsubmit;
  update(to, [...from.childNodes]);
}

/** Shows a dialog, which leaves the page when it is closed, as by Escape or a tap beside it. */
export function openDialog(selector, attributes, ...children) {
  const dialog = h(selector, attributes, children);
  let pressedBeside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedBeside = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedBeside && event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
