import { all, closest } from "./dom";
import { readFragment } from "./fragment";
import { startPlayground } from "./playground";
import { carryRun } from "./share";
import { wireSplitter } from "./splitter";
import { Widget } from "./widget";

const widgets = all(document, ".widget").map((root) => new Widget(root));
for (const widget of widgets) {
  carryRun(widget, widget.root, "a.to-playground");
  wireSplitter(widget.root);
}

function startEmbed(widget: Widget): void {
  const open = (): void => void widget.open(readFragment() ?? { source: widget.editor.text });
  addEventListener("hashchange", open);
  open();
}

/** A lesson's widgets start from the links that their first frames were drawn from, and its prose can drive them. */
function startLesson(): void {
  for (const widget of widgets) void widget.open({ link: widget.root.dataset.link ?? "" });
  document.addEventListener("click", (event) => {
    const { drive, step } = closest(event, "[data-drive]")?.dataset ?? {};
    const widget = widgets.find(({ root }) => root.id === drive);
    if (!widget) return;
    event.preventDefault();
    void widget.open({ link: widget.root.dataset.link ?? "" });
    void widget.ask(`goto ${step ?? ""}`);
    widget.root.scrollIntoView({ block: "nearest" });
  });
}

const [first] = widgets;
const page = document.body.dataset.page;
if (first && page === "play") {
  startPlayground(first);
  carryRun(first, document, ".languages a");
} else if (first && page === "embed") {
  startEmbed(first);
} else {
  startLesson();
}
