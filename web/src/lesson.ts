import { Bits } from "./bits";
import { all, closest } from "./dom";
import { record, recorded } from "./progress";
import type { Widget } from "./widget";

function watchGoals(widget: Widget | Bits): void {
  const goals = all(document, ".goal").filter((goal) => goal.dataset.widget === widget.root.id);
  if (goals.length === 0) return;
  widget.addEventListener("frame", () => {
    const met = widget.facts?.met;
    if (!met) void widget.ask("watch", goals.map((goal) => goal.dataset.when).join("\n"));
    goals.forEach((goal, i) => {
      if (!met?.[i] || goal.classList.contains("met")) return;
      goal.classList.add("met");
      record(goal.dataset.exercise ?? "", "met");
    });
  });
}

function keepAnswers(): void {
  for (const exercise of all(document, "[data-exercise]")) {
    const id = exercise.dataset.exercise ?? "";
    const value = recorded(id);
    exercise.classList.toggle("met", value === "met");
    for (const choice of exercise.querySelectorAll("input")) {
      // A choice made before this script ran counts too.
      if (choice.checked) record(id, choice.value);
      else if (choice.value === value && !exercise.querySelector(":checked")) choice.checked = true;
      choice.addEventListener("change", () => { record(id, choice.value); });
    }
  }
}

/** Showing a widget may scroll the sentence that the learner was reading out of sight. */
function returning(): (link: HTMLElement) => void {
  const button = document.querySelector<HTMLElement>(".return");
  const watcher = new IntersectionObserver((entries) => {
    if (button) button.hidden = entries.some((entry) => entry.isIntersecting);
    if (button?.hidden) watcher.disconnect();
  });
  return (link) => {
    watcher.disconnect();
    watcher.observe(link);
    // A learner who scrolls on has found their own way.
    for (const type of ["wheel", "touchmove"]) addEventListener(type, () => { if (button) button.hidden = true; }, { once: true, passive: true });
    if (button) button.onclick = () => { link.scrollIntoView({ block: "center" }); };
  };
}

/** A lesson's widgets start from the links that their first frames were drawn from, and its prose can drive them. */
export function startLesson(widgets: Widget[]): void {
  const restart = (widget: Widget): void => void widget.open({ link: widget.root.dataset.link ?? "" });
  const offerReturn = returning();
  keepAnswers();
  [...widgets, ...all(document, ".lone-ctl").map((root) => new Bits(root))].forEach(watchGoals);
  widgets.forEach(restart);
  document.addEventListener("click", (event) => {
    const link = closest(event, "[data-drive]");
    const { drive, step } = link?.dataset ?? {};
    const widget = widgets.find(({ root }) => root.id === drive);
    if (!link || !widget) return;
    event.preventDefault();
    restart(widget);
    if (step === undefined) return;
    void widget.ask(`goto ${step}`);
    const fits = widget.root.offsetHeight < innerHeight;
    widget.root.scrollIntoView({ block: fits ? "nearest" : "start" });
    offerReturn(link);
  });
}
