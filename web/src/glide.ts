import { all } from "./dom";

const still = matchMedia("(prefers-reduced-motion: reduce)");

function places(root: Element): Map<string | undefined, [HTMLElement, DOMRect]> {
  return new Map(all(root, ".chip").map((chip) => [chip.dataset.key, [chip, chip.getBoundingClientRect()]]));
}

/** Makes a change to the picture, and lets each task glide from where it was to where it is. */
export function glide(root: Element, milliseconds: number, change: () => void): void {
  if (still.matches || milliseconds === 0) {
    change();
    return;
  }
  const before = places(root);
  const caller = root.querySelector(".caller.current .hand, .caller .hand")?.getBoundingClientRect();
  for (const [chip] of before.values()) for (const animation of chip.getAnimations()) animation.cancel();
  change();
  for (const [key, [chip, to]] of places(root)) {
    // A task that was not on show has come from its caller.
    const from = before.get(key)?.[1] ?? (chip.classList.contains("moved") ? caller : undefined);
    if (!from || from.width === 0 || Math.hypot(from.x - to.x, from.y - to.y) < 2) continue;
    chip.animate(
      { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] },
      { duration: milliseconds, easing: "cubic-bezier(.3, 0, .2, 1)" },
    );
  }
}
