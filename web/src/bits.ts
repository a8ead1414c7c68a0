import { closest, find } from "./dom";
import { connect } from "./engine";
import { patch } from "./patch";
import type { Facts, Reply } from "./protocol";

/** A ctl of no pool, whose bits the learner flips. The engine decodes it. */
export class Bits extends EventTarget {
  facts: Facts | undefined;
  private readonly post = connect(this);
  /** A button's command holds the value that it leads to, so a click waits until the last one has been drawn. */
  private readonly clicked: HTMLElement[] = [];
  private unanswered = 0;

  constructor(readonly root: HTMLElement) {
    super();
    root.addEventListener("click", (event) => {
      const button = closest(event, "[data-command]");
      if (button) this.clicked.push(button);
      this.takeClick();
    });
    this.set(`bits ${root.dataset.value ?? "0"}`);
  }

  ask(command: string, text: string): void {
    this.unanswered++;
    this.post(command, text);
  }

  receive({ panels, facts }: Reply): void {
    if (panels.bits !== undefined) patch(find(this.root, "[data-panel=bits]", HTMLElement), panels.bits);
    this.facts = facts;
    this.unanswered--;
    this.dispatchEvent(new Event("frame"));
    this.takeClick();
  }

  lost(): void {
    this.facts = undefined;
    this.unanswered = this.clicked.length = 0;
  }

  private takeClick(): void {
    const command = this.unanswered === 0 && this.clicked.shift()?.dataset.command;
    if (command) this.set(command);
  }

  private set(command: string): void {
    this.ask(command, "");
    if (!this.facts) this.ask("show bits", "");
  }
}
