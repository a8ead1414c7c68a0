import { find } from "./dom";
import { deleteDraft, type Draft, drafts, saveDraft } from "./storage";
import type { Widget } from "./widget";

/** Saves what the user edits, and lists what they have saved. The page's history entry remembers which draft is open. */
export class Drafts {
  /** The open draft as this tab last saw it in storage. */
  private open: Draft | undefined;

  constructor(private readonly widget: Widget) {
    widget.addEventListener("edit", () => { this.save(); });
    document.getElementById("examples")?.addEventListener("beforetoggle", () => { this.list(); });
  }

  /** Opens this tab's draft, or on a new visit the latest. Reports whether there was one. */
  resume(): boolean {
    const state = history.state as { draft?: string } | null;
    const saved = drafts();
    const draft = saved.find(({ id }) => id === state?.draft) ?? saved[0];
    if (draft) this.choose(draft);
    return draft !== undefined;
  }

  /** The next edit starts a new draft and leaves the present one as it is. */
  detach(): void {
    this.open = undefined;
  }

  private choose(draft: Draft): void {
    this.adopt(draft);
    void this.widget.open(draft);
  }

  private adopt(draft: Draft): void {
    const known = this.open?.id === draft.id;
    this.open = draft;
    if (!known) history.replaceState({ draft: draft.id }, "", location.pathname + location.search);
  }

  private save(): void {
    // If another tab has changed this draft, the two part ways.
    const ours = this.open && drafts().some(({ id, saved }) => id === this.open?.id && saved === this.open.saved);
    const id = ours && this.open ? this.open.id : Math.random().toString(36).slice(2);
    const draft = { id, source: this.widget.editor.text, jdk: this.widget.jdk, saved: Date.now() };
    const safe = saveDraft(draft);
    if (safe) this.adopt(draft);
    find(document, ".unsaved", HTMLElement).hidden = safe;
  }

  private list(): void {
    const template = find(document, "#draft-row", HTMLTemplateElement);
    const rows = drafts().map((draft) => {
      const row = template.content.firstElementChild?.cloneNode(true) as HTMLElement;
      const title = /\bclass\s+(\S+)/.exec(draft.source)?.[1] ?? draft.source.trim().slice(0, 60);
      find(row, ".title", HTMLElement).textContent = title;
      find(row, ".note", HTMLElement).textContent = new Date(draft.saved).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
      find(row, ".open", HTMLElement).onclick = () => {
        document.getElementById("examples")?.hidePopover();
        this.choose(draft);
      };
      find(row, ".close", HTMLElement).onclick = () => {
        if (!confirm(template.dataset.confirm)) return;
        deleteDraft(draft.id);
        this.list();
      };
      return row;
    });
    find(document, ".drafts", HTMLElement).replaceChildren(...rows);
  }
}
