// Brings a panel up to date and keeps every element that it can, so that focus and transitions survive.

function keyOf(node: Node): string {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  return `${node.nodeName} ${node.classList[0] ?? ""} ${node.dataset.key ?? ""}`;
}

function update(old: Node, fresh: Node): void {
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const value = fresh instanceof HTMLInputElement || fresh instanceof HTMLSelectElement ? fresh.value : undefined;
  updateChildren(old, fresh);
  if (value !== undefined) (old as HTMLInputElement | HTMLSelectElement).value = value;
}

function updateChildren(parent: Element, fresh: ParentNode): void {
  const spare = new Map<string, ChildNode[]>();
  for (const node of [...parent.childNodes].reverse()) {
    const key = keyOf(node);
    spare.set(key, spare.get(key) ?? []).get(key)?.push(node);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const old = spare.get(keyOf(node))?.pop();
    if (old && !old.isEqualNode(node)) update(old, node);
    return old ?? node;
  });
  for (const nodes of spare.values()) for (const node of nodes) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

export function patch(panel: Element, html: string): void {
  const template = document.createElement("template");
  template.innerHTML = html;
  updateChildren(panel, template.content);
}
