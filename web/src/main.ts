import { all } from "./dom";
import { readFragment } from "./fragment";
import { wireJdkMenu } from "./jdk";
import { startLesson } from "./lesson";
import { startPlayground } from "./playground";
import { startProgress } from "./progress";
import { showOff, startReading } from "./reading";
import { carryRun } from "./share";
import { wireSplitter } from "./splitter";
import { Widget } from "./widget";

const widgets = all(document, ".widget").map((root) => new Widget(root));
for (const widget of widgets) {
  carryRun(widget, widget.root, "a.to-playground");
  wireSplitter(widget.root);
  wireJdkMenu(widget);
}

function startEmbed(widget: Widget): void {
  const open = (): void => void widget.open(readFragment() ?? { source: widget.editor.text });
  addEventListener("hashchange", open);
  open();
}

const [first] = widgets;
const page = document.body.dataset.page;
if (first && page === "play") {
  startPlayground(first);
  carryRun(first, document, ".languages a");
} else if (first && page === "embed") {
  startEmbed(first);
} else {
  startReading();
  if (first && page === "course") {
    startProgress();
    showOff(first);
  } else {
    startLesson(widgets);
  }
}
