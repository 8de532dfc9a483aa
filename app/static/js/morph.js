// Updates a region in place, so that focus, half-typed text, an open fold and a pressed button survive.
export function morph(region, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(region, template.content);
}

function morphChildren(parent, wanted) {
  // The first paint's forms begin with a CSRF token. Live ones do not, and must still line up with them.
  parent.querySelector(":scope > [name=csrf_token]")?.remove();
  const fresh = [...wanted.childNodes];
  const isWanted = (old) => old.id && fresh.some((node) => alike(old, node));
  let current = parent.firstChild;
  const dropCurrent = () => {
    const next = current.nextSibling;
    current.remove();
    current = next;
  };
  for (const node of fresh) {
    // An element with an id is kept, whatever comes or goes before it.
    const twin = node.id && [...parent.children].find((old) => alike(old, node));
    while (twin && current && current !== twin) dropCurrent();
    if (current && alike(current, node)) {
      if (node.nodeType === Node.ELEMENT_NODE) morphElement(current, node);
      else if (current.data !== node.data) current.data = node.data;
      current = current.nextSibling;
    } else {
      parent.insertBefore(node, current);
      if (current && !isWanted(current)) dropCurrent();
    }
  }
  while (current) dropCurrent();
}

function alike(one, other) {
  const same = (name) => one.getAttribute?.(name) === other.getAttribute?.(name);
  return one.nodeName === other.nodeName && same("id") && same("action");
}

function morphElement(element, wanted) {
  if (element.nodeName === "NOSCRIPT") return;
  for (const name of element.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") element.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  morphChildren(element, wanted);
}
