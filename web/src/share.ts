import { all } from "./dom";
import type { Widget } from "./widget";

/** Returns the address of a page that opens the widget's run at its present step. */
export async function addressOf(widget: Widget, page: string): Promise<string> {
  const { link } = await widget.ask("link");
  return new URL(`${page}#r=${link ?? ""}`, location.href).href;
}

/** Makes links to other pages take the run with them. */
export function carryRun(widget: Widget, root: ParentNode, selector: string): void {
  for (const anchor of all(root, selector) as HTMLAnchorElement[]) {
    const page = anchor.href.split("#")[0] ?? "";
    const refresh = async (): Promise<string> => (anchor.href = await addressOf(widget, page));
    // This keeps the address right for "open in a new tab" too.
    for (const type of ["pointerenter", "pointerdown", "focus"]) anchor.addEventListener(type, () => void refresh());
    anchor.addEventListener("click", (event) => {
      if (anchor.target || event.ctrlKey || event.metaKey || event.shiftKey || !widget.facts) return;
      event.preventDefault();
      void refresh().then((address) => { location.assign(address); });
    });
  }
}
