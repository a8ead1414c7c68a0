import type { Widget } from "./widget";

/** A widget that fills its page has its menu in the page's header. */
export function wireJdkMenu(widget: Widget): void {
  const menu = (widget.root.classList.contains("fills") ? document : widget.root).querySelector<HTMLSelectElement>(".jdk");
  if (!menu) return;
  widget.addEventListener("frame", () => (menu.value = String(widget.jdk)));
  menu.addEventListener("change", () => {
    void widget.open({ source: widget.editor.text, jdk: Number(menu.value) });
    widget.dispatchEvent(new Event("edit"));
  });
}
