import { all, closest, find } from "./dom";
import type { Facts } from "./protocol";

/** Milliseconds between two steps at normal speed. Smaller steps say less, and there are many more of them. */
const beats: Record<string, number> = { event: 1400, line: 900, action: 600 };

/** Each key clicks the control that names it in aria-keyshortcuts. Keys are physical, so an input method does not get in the way. */
function keyName(event: KeyboardEvent): string {
  const named: Record<string, string> = { Minus: "-", Equal: "+", Slash: "?" };
  return named[event.code] ?? event.code.replace(/^(Key|Digit)/, "");
}

/** Step, Back, Play, the step size and the scrubber. */
export class Controls {
  private timer: number | undefined;
  private playing = false;
  private atEnd = false;
  private beat = 1000;
  private readonly play: HTMLElement;
  private readonly speed: HTMLSelectElement;
  private readonly scrubber: HTMLInputElement;
  private scrubbing = false;

  constructor(private readonly root: HTMLElement, private readonly send: (command: string) => void, private readonly idle: () => boolean) {
    this.play = find(root, ".play", HTMLElement);
    this.speed = find(root, ".speed", HTMLSelectElement);
    this.scrubber = find(root, ".scrubber", HTMLInputElement);
    this.play.addEventListener("click", () => {
      if (!this.playing && this.atEnd) send("reset");
      this.setPlaying(!this.playing);
    });
    this.scrubber.addEventListener("input", () => {
      this.pause();
      send(`scrub ${this.scrubber.value}`);
    });
    this.scrubber.addEventListener("pointerdown", () => (this.scrubbing = true));
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (this.scrubbing = false));
    root.querySelector<HTMLElement>(".lanes")?.addEventListener("pointerdown", (event) => { this.dragOnLanes(event); });
    // A widget that fills its page has the keys. One among others has them only while it has the focus.
    (root.classList.contains("fills") ? document.body : root).addEventListener("keydown", (event) => { this.press(event); });
  }

  /** How long a task may take to glide. */
  get glideTime(): number {
    return this.scrubbing ? 0 : Math.min(420, this.playing ? 0.7 * this.interval : Infinity);
  }

  get atRest(): boolean {
    return !this.playing && !this.scrubbing;
  }

  private get interval(): number {
    return this.beat / Number(this.speed.value);
  }

  pause(): void {
    this.setPlaying(false);
  }

  show(facts: Facts): void {
    const { root } = this;
    this.atEnd = facts.atEnd ?? false;
    this.beat = beats[facts.size] ?? this.beat;
    if ((this.atEnd && this.idle()) || !facts.runs || facts.pause) this.pause();
    const blocked = { start: !facts.position, end: !facts.runs || this.atEnd, run: !facts.runs, pool: facts.core === undefined };
    for (const [need, isBlocked] of Object.entries(blocked)) {
      for (const button of all(root, `[data-needs=${need}]`)) button.ariaDisabled = String(isBlocked);
    }
    for (const button of all(root, "[data-command^='size ']")) button.ariaPressed = String(button.dataset.command === `size ${facts.size}`);
    if (!this.scrubbing) this.scrubber.value = String(facts.x ?? 0);
    this.scrubber.parentElement?.style.setProperty("--x", String(facts.x ?? 0));
    this.scrubber.ariaValueText = root.querySelector(".count")?.textContent ?? "";
  }

  private dragOnLanes(down: PointerEvent): void {
    const track = this.root.querySelector(".lane-track")?.getBoundingClientRect();
    if (!track) return;
    const dragging = new AbortController();
    const scrub = (event: PointerEvent): void => { this.send(`scrub ${(event.clientX - track.left) / track.width}`); };
    addEventListener("pointermove", scrub, dragging);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => { dragging.abort(); }, dragging);
    this.pause();
    scrub(down);
  }

  private setPlaying(playing: boolean): void {
    clearTimeout(this.timer);
    this.playing = playing;
    this.root.classList.toggle("playing", playing);
    if (playing) this.tick();
  }

  private tick(): void {
    if (this.idle()) this.send("play");
    this.timer = window.setTimeout(() => { this.tick(); }, this.interval);
  }

  private press(event: KeyboardEvent): void {
    const key = keyName(event);
    const typing = closest(event, "textarea, select, dialog, [popover], input:not(.scrubber, [type=checkbox])");
    const activating = key === "Space" && closest(event, "button, a, summary, [type=checkbox]");
    if (typing || activating || event.ctrlKey || event.metaKey || event.altKey) return;
    const control = (this.root.classList.contains("fills") ? document : this.root).querySelector<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
    if (key === "+" || key === "-") {
      this.speed.selectedIndex = Math.max(0, Math.min(this.speed.length - 1, this.speed.selectedIndex + (key === "+" ? 1 : -1)));
    } else if (control) {
      control.click();
    } else {
      return;
    }
    event.preventDefault();
  }
}
