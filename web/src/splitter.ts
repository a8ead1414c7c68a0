import { find } from "./dom";

/** Lets the user give a program with long lines more of the page, by dragging or with the arrow keys. */
export function wireSplitter(root: HTMLElement): void {
  const splitter = find(root, ".splitter", HTMLElement);
  const moveTo = (percent: number): void => {
    splitter.ariaValueNow = String(Math.round(Math.min(75, Math.max(15, percent))));
    root.style.setProperty("--split", `${splitter.ariaValueNow}%`);
  };
  splitter.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  });
  splitter.addEventListener("pointermove", (event) => {
    if (splitter.hasPointerCapture(event.pointerId)) moveTo((100 * event.clientX) / root.clientWidth);
  });
  splitter.addEventListener("keydown", (event) => {
    const change = { ArrowLeft: -4, ArrowRight: 4 }[event.key];
    if (change === undefined) return;
    event.stopPropagation();
    moveTo(Number(splitter.ariaValueNow) + change);
  });
}
