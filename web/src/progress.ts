// The learner's answers and reached goals. docs/links.md describes the format.
import { all, find } from "./dom";
import { remember, setting, settings } from "./storage";

const prefix = "progress.";
const format = "poolscope-progress";
const version = 1;

export function recorded(exercise: string): string | undefined {
  return setting(prefix + exercise);
}

/** Each exercise has its own key, so two tabs never overwrite each other's. */
export function record(exercise: string, value: string): void {
  if (!remember(prefix + exercise, value)) find(document, ".unsaved", HTMLElement).hidden = false;
}

function showScores(): void {
  const lessons = all(document, "[data-exercises]") as HTMLAnchorElement[];
  const scores = lessons.map((lesson) => {
    const exercises = lesson.dataset.exercises?.split(" ").filter(Boolean) ?? [];
    const done = exercises.filter((exercise) => recorded(exercise) !== undefined).length;
    find(lesson, ".score", HTMLElement).textContent = done > 0 ? `${done} / ${exercises.length}` : "";
    lesson.classList.toggle("finished", done > 0 && done === exercises.length);
    return done;
  });
  const begin = find(document, ".begin", HTMLAnchorElement);
  const latest = scores.map(Boolean).lastIndexOf(true);
  const next = lessons.slice(latest).find((lesson) => !lesson.classList.contains("finished"));
  if (latest >= 0 && next) Object.assign(begin, { href: next.href, textContent: begin.dataset.continue });
}

function exportFile(): void {
  const file = new Blob([JSON.stringify({ format, version, exercises: settings(prefix) }, null, 1)], { type: "application/json" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${format}.json` }).click();
}

/** Adds a file's progress to what is here, and names the outcome. */
async function importFile(file: File): Promise<"done" | "newer" | "unreadable"> {
  const saved = (await new Response(file).json().catch(() => null)) as { format?: unknown; version?: unknown; exercises?: unknown } | null;
  if (saved?.format !== format) return "unreadable";
  if (Number(saved.version) > version) return "newer";
  if (typeof saved.exercises !== "object" || !saved.exercises) return "unreadable";
  for (const [exercise, value] of Object.entries(saved.exercises)) {
    if (typeof value === "string" && recorded(exercise) === undefined) record(exercise, value);
  }
  return "done";
}

export function startProgress(): void {
  const chooser = find(document, ".import", HTMLInputElement);
  const status = find(document, ".keeping [role=status]", HTMLElement);
  find(document, ".export", HTMLElement).addEventListener("click", exportFile);
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (!file) return;
    void importFile(file).then((outcome) => {
      status.textContent = status.dataset[outcome] ?? "";
      chooser.value = "";
      showScores();
    });
  });
  addEventListener("pageshow", showScores);
  showScores();
}
