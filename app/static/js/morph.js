// Updates a region in place, so that focus, a half-typed wager and a pressed button survive.
export function morph(region, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(region, template.content);
}

function morphChildren(parent, wanted) {
  // The first paint's forms begin with a CSRF token. Live ones do not, and must still line up with them.
  parent.querySelector(":scope > [name=csrf_token]")?.remove();
  const old = [...parent.childNodes];
  const fresh = [...wanted.childNodes];
  fresh.forEach((node, index) => {
    const current = old[index];
    if (!current) parent.append(node);
    else if (!alike(current, node)) current.replaceWith(node);
    else if (node.nodeType === Node.ELEMENT_NODE) morphElement(current, node);
    else if (current.data !== node.data) current.data = node.data;
  });
  old.slice(fresh.length).forEach((node) => node.remove());
}

function alike(one, other) {
  const same = (name) => one.getAttribute?.(name) === other.getAttribute?.(name);
  return one.nodeName === other.nodeName && same("id") && same("action");
}

function morphElement(element, wanted) {
  if (element.nodeName === "NOSCRIPT") return;
  for (const name of element.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  morphChildren(element, wanted);
}
