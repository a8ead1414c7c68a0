// What every page of the course has: search, a language switch that keeps the place, and printing.
import { all } from "./dom";
import { startSearch } from "./search";
import type { Widget } from "./widget";

/** Headings have the same ids in every language. */
function keepPlace(): void {
  for (const link of all(document, ".top .languages a") as HTMLAnchorElement[]) {
    link.addEventListener("click", () => {
      const passed = all(document, "main > [id]:is(h2, h3)").filter((heading) => heading.getBoundingClientRect().top < innerHeight / 3);
      link.hash = passed.at(-1)?.id ?? "";
    });
  }
}

function wirePrinting(): void {
  const answers = all(document, ".interview details") as HTMLDetailsElement[];
  document.querySelector(".print")?.addEventListener("click", () => { print(); });
  document.querySelector(".reveal-all")?.addEventListener("click", () => {
    const open = answers.some((answer) => !answer.open);
    for (const answer of answers) answer.open = open;
  });
}

export function startReading(): void {
  startSearch();
  keepPlace();
  wirePrinting();
}

/** The home page's widget plays by itself, once, unless the visitor has asked for stillness or got to it first. */
export function showOff(widget: Widget): void {
  void widget.open({ link: widget.root.dataset.link ?? "" }).then(() => {
    const untouched = !widget.root.contains(document.activeElement) && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (untouched) widget.root.querySelector<HTMLElement>(".play")?.click();
  });
}
