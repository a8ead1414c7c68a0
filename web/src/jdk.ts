import type { Widget } from "./widget";

/** A widget that fills its page has its menu in the page's header. */
export function wireJdkMenu(widget: Widget): void {
  const menu = (widget.root.classList.contains("fills") ? document : widget.root).querySelector<HTMLSelectElement>(".jdk");
  if (!menu) return;
  widget.addEventListener("frame", () => (menu.value = String(widget.jdk)));
  menu.addEventListener("change", () => {
    void widget.ask(`jdk ${menu.value}`).then(() => widget.dispatchEvent(new Event("edit")));
  });
}
