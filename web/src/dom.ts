/** Returns the element that the page's markup is known to have. */
export function find<T extends Element>(root: ParentNode, selector: string, type: new () => T): T {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`no ${selector}`);
  return element;
}

export function all(root: ParentNode, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

/** Scrolls a panel, and never the page, so that an element shows. */
export function reveal(panel: Element, element: Element | null): void {
  if (!element) return;
  const outer = panel.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    const fitsFromTop = inner.bottom - outer.top + panel.scrollTop < outer.height;
    panel.scrollTop = fitsFromTop ? 0 : panel.scrollTop + inner.top - outer.top - (outer.height - inner.height) / 2;
  }
}
