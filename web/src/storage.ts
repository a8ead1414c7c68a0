// What the playground keeps in the browser. docs/links.md describes the format.

export interface Draft {
  id: string;
  source: string;
  jdk: number;
  saved: number;
}

const prefix = "poolscope.1.";
const draftPrefix = `${prefix}draft.`;

/** Storage may be full, or denied altogether. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function setting(name: string): string | undefined {
  return attempt(() => localStorage.getItem(prefix + name)) ?? undefined;
}

export function remember(name: string, value: string): void {
  attempt(() => { localStorage.setItem(prefix + name, value); });
}

/** Newest first. Each draft has its own key, so two tabs never overwrite each other's. */
export function drafts(): Draft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(draftPrefix))
    .flatMap((key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? "") as Draft | null) ?? [])
    .filter((draft) => typeof draft.source === "string")
    .sort((a, b) => b.saved - a.saved);
}

/** Reports whether the draft is safe. */
export function saveDraft(draft: Draft): boolean {
  return attempt(() => {
    localStorage.setItem(draftPrefix + draft.id, JSON.stringify(draft));
    return true;
  }) ?? false;
}

export function deleteDraft(id: string): void {
  attempt(() => { localStorage.removeItem(draftPrefix + id); });
}
