import { closest, find } from "./dom";
import { connect } from "./engine";
import { patch } from "./patch";
import type { Facts, Reply } from "./protocol";

/** A ctl of no pool, whose bits the learner flips. The engine decodes it. */
export class Bits extends EventTarget {
  facts: Facts | undefined;
  private readonly post = connect(this);

  constructor(readonly root: HTMLElement) {
    super();
    root.addEventListener("click", (event) => {
      const command = closest(event, "[data-command]")?.dataset.command;
      if (command) this.set(command);
    });
    this.set(`bits ${root.dataset.value ?? "0"}`);
  }

  ask(command: string, text: string): void {
    this.post(command, text);
  }

  receive({ panels, facts }: Reply): void {
    if (panels.bits !== undefined) patch(find(this.root, "[data-panel=bits]", HTMLElement), panels.bits);
    this.facts = facts;
    this.dispatchEvent(new Event("frame"));
  }

  lost(): void {
    this.facts = undefined;
  }

  private set(command: string): void {
    this.ask(command, "");
    if (!this.facts) this.ask("show bits", "");
  }
}
