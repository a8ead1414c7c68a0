import { find } from "./dom";
import { History } from "./history";

const indent = "    ";

/**
 * A plain textarea, so that input methods and selection are the browser's own,
 * over the engine's highlighted copy of the text.
 */
export class Editor {
  readonly input: HTMLTextAreaElement;
  composing = false;
  private readonly code: HTMLElement;
  private readonly history: History;

  constructor(root: Element, private readonly changed: () => void) {
    this.input = find(root, "textarea", HTMLTextAreaElement);
    this.code = find(root, "[data-panel=code]", HTMLElement);
    this.history = new History(this.text);
    this.input.addEventListener("compositionstart", () => (this.composing = true));
    this.input.addEventListener("compositionend", () => {
      this.composing = false;
      this.edited(true);
    });
    this.input.addEventListener("input", (event) => {
      this.edited(/^(insertText|insertComposition|deleteContent)/.test(event.inputType));
    });
    this.input.addEventListener("beforeinput", (event) => {
      if (event.inputType.startsWith("history")) {
        event.preventDefault();
        this.travel(event.inputType === "historyUndo" ? -1 : 1);
      }
    });
    this.input.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.press(event)) event.preventDefault();
    });
    // The text must never slide against its highlighted copy.
    this.input.addEventListener("scroll", () => { this.input.scrollTo(0, 0); });
  }

  get text(): string {
    return this.input.value;
  }

  /** Replaces the text as one edit that can be undone. It does not count as the user's typing. */
  replace(text: string): void {
    if (text === this.text) return;
    this.input.closest(".editor")?.scrollTo(0, 0);
    this.input.value = text;
    this.history.record(this.text, 0, false);
    this.mirror();
  }

  /** Undoes (-1) or redoes (1). */
  travel(direction: number): void {
    const version = this.history.move(direction);
    if (!version) return;
    this.input.value = version.text;
    this.input.setSelectionRange(version.caret, version.caret);
    this.mirror();
    this.showCaret();
    this.changed();
  }

  goTo(line: number, column: number): void {
    const lines = this.text.split("\n");
    const before = Array.from(lines[line - 1] ?? "").slice(0, column - 1).join("");
    const offset = [...lines.slice(0, line - 1), before].join("\n").length;
    this.input.setSelectionRange(offset, offset);
    this.input.focus({ preventScroll: true });
  }

  private edited(typing: boolean): void {
    if (!this.composing) this.history.record(this.text, this.input.selectionEnd, typing);
    this.mirror();
    this.changed();
  }

  /** Shows the changed lines at once, in plain text, until the engine has coloured them. */
  private mirror(): void {
    const lines = this.text.split("\n");
    const rows = [...this.code.children];
    let head = 0;
    while (head < Math.min(lines.length, rows.length) && rows[head]?.textContent === lines[head]) head++;
    let tail = 0;
    while (head + tail < Math.min(lines.length, rows.length) && rows.at(-1 - tail)?.textContent === lines.at(-1 - tail)) tail++;
    const fresh = document.createDocumentFragment();
    for (const line of lines.slice(head, lines.length - tail)) {
      fresh.append(Object.assign(document.createElement("span"), { className: "line", textContent: line }));
    }
    this.code.insertBefore(fresh, rows[rows.length - tail] ?? null);
    for (const row of rows.slice(head, rows.length - tail)) row.remove();
  }

  /** The browser follows the caret only after its own edits. */
  private showCaret(): void {
    const line = this.text.slice(0, this.input.selectionEnd).split("\n").length;
    this.code.children[line - 1]?.scrollIntoView({ block: "nearest", inline: "start", behavior: "instant" });
  }

  /** Returns whether the key was the editor's own. */
  private press(event: KeyboardEvent): boolean {
    const command = event.ctrlKey || event.metaKey;
    if (command && !event.altKey && (event.key.toLowerCase() === "z" || (event.code === "KeyZ" && event.key > "~"))) {
      this.travel(event.shiftKey ? 1 : -1);
    } else if (event.ctrlKey && event.key === "y") {
      this.travel(1);
    } else if (event.key === "Escape" || (command && event.key === "Enter")) {
      this.input.closest(".widget")?.querySelector<HTMLElement>("[data-command=step]")?.focus();
    } else if (event.key === "Enter") {
      const line = this.text.slice(0, this.input.selectionStart).split("\n").pop() ?? "";
      this.insert(`\n${/^\s*/.exec(line)?.[0] ?? ""}${line.trimEnd().endsWith("{") ? indent : ""}`);
      this.showCaret();
    } else if (event.key === "Tab" && !event.shiftKey && this.input.selectionStart === this.input.selectionEnd) {
      this.insert(indent);
    } else {
      return false;
    }
    return true;
  }

  private insert(text: string): void {
    this.input.setRangeText(text, this.input.selectionStart, this.input.selectionEnd, "end");
    this.edited(false);
  }
}
