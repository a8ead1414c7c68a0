import { all, find } from "./dom";
import { Drafts } from "./drafts";
import { readFragment } from "./fragment";
import { addressOf } from "./share";
import { remember, setting } from "./storage";
import type { Widget } from "./widget";

function wireInsideSwitch(widget: Widget): void {
  const toggle = find(document, ".inside-switch input", HTMLInputElement);
  toggle.checked = setting("inside") === "on";
  widget.root.classList.toggle("with-inside", toggle.checked);
  toggle.addEventListener("change", () => {
    remember("inside", toggle.checked ? "on" : "off");
    widget.root.classList.toggle("with-inside", toggle.checked);
    if (!toggle.checked && widget.root.querySelector(".inside[data-tab][aria-pressed=true]")) widget.selectTab("program");
    widget.showPanels();
  });
}

function wireShareDialog(widget: Widget): void {
  const dialog = find(document, "#share", HTMLDialogElement);
  const share = async (): Promise<void> => {
    const frame = Object.assign(document.createElement("iframe"), { title: "Poolscope", width: "100%", height: "640" });
    frame.setAttribute("src", await addressOf(widget, "../embed/"));
    find(dialog, "[name=link]", HTMLInputElement).value = await addressOf(widget, "./");
    find(dialog, "[name=iframe]", HTMLInputElement).value = frame.outerHTML;
    find(dialog, ".local", HTMLElement).hidden = !/^(localhost|127\.|\[::1\]|$)/.test(location.hostname);
    for (const button of all(dialog, ".copy")) button.classList.remove("done");
    dialog.showModal();
  };
  find(document, ".open-share", HTMLElement).addEventListener("click", () => void share());
  for (const button of all(dialog, ".copy")) {
    button.addEventListener("click", () => {
      const field = find(button.parentElement ?? dialog, "input", HTMLInputElement);
      field.select();
      if (isSecureContext) navigator.clipboard.writeText(field.value).then(() => { button.classList.add("done"); }, () => undefined);
    });
  }
}

export function startPlayground(widget: Widget): void {
  const drafts = new Drafts(widget);
  wireInsideSwitch(widget);
  wireShareDialog(widget);
  const openAddress = (): void => {
    const opening = readFragment();
    drafts.detach();
    if (opening) void widget.open(opening);
    else if (!drafts.resume()) void widget.open({ source: widget.editor.input.defaultValue });
  };
  addEventListener("hashchange", openAddress);
  for (const example of all(document, "#examples a") as HTMLAnchorElement[]) {
    example.addEventListener("click", () => {
      document.getElementById("examples")?.hidePopover();
      widget.selectTab("program");
      if (example.href === location.href) openAddress();
    });
  }
  openAddress();
}
