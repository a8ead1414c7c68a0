// What the site keeps in the browser. docs/links.md describes the format.

export interface Draft {
  id: string;
  source: string;
  jdk: number;
  saved: number;
}

const prefix = "poolscope.1.";
const draftGroup = "draft.";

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

/** Reports whether the value is safe. */
export function remember(name: string, value: string): boolean {
  return attempt(() => {
    localStorage.setItem(prefix + name, value);
    return true;
  }) ?? false;
}

/** Returns the values whose names begin alike, by the rest of their names. */
export function settings(group: string): Record<string, string> {
  const entries = attempt(() => Object.entries<string>(localStorage)) ?? [];
  return Object.fromEntries(entries.filter(([key]) => key.startsWith(prefix + group)).map(([key, value]) => [key.slice((prefix + group).length), value]));
}

/** Newest first. Each draft has its own key, so two tabs never overwrite each other's. */
export function drafts(): Draft[] {
  return Object.values(settings(draftGroup))
    .flatMap((json) => attempt(() => JSON.parse(json) as Draft | null) ?? [])
    .filter((draft) => typeof draft.source === "string")
    .sort((a, b) => b.saved - a.saved);
}

/** Reports whether the draft is safe. */
export function saveDraft(draft: Draft): boolean {
  return remember(draftGroup + draft.id, JSON.stringify(draft));
}

export function deleteDraft(id: string): void {
  attempt(() => { localStorage.removeItem(prefix + draftGroup + id); });
}
