import { closest, find } from "./dom";

interface Section {
  address: string;
  lesson: string;
  heading: string;
  text: string;
}

const mostResults = 20;
const fold = (text: string): string => text.normalize("NFKC").toLowerCase();

/** Zero if a word is missing. A word in a title counts for more than one in the text. */
function score({ lesson, heading, text }: Section, words: string[]): number {
  const scores = words.map((word) => {
    const count = (within: string): number => fold(within).split(word).length - 1;
    return 6 * count(heading) + (heading ? 0 : 12) * count(lesson) + Math.min(count(text), 5);
  });
  return scores.includes(0) ? 0 : scores.reduce((a, b) => a + b, 0);
}

function result(section: Section, word: string, course: string): HTMLElement {
  const element = (tag: string, textContent: string, className = ""): HTMLElement => Object.assign(document.createElement(tag), { textContent, className });
  const { text } = section;
  const at = text.toLowerCase().indexOf(word);
  const excerpt = element("span", at < 0 ? text.slice(0, 110) : (at > 40 ? "…" : "") + text.slice(Math.max(0, at - 40), at), "note");
  if (at >= 0) excerpt.append(element("mark", text.slice(at, at + word.length)), text.slice(at + word.length, at + 90));
  excerpt.append("…");
  const link = Object.assign(document.createElement("a"), { href: course + section.address });
  link.append(element("strong", [section.lesson, section.heading].filter(Boolean).join(" › ")), excerpt);
  return link;
}

export function startSearch(): void {
  const dialog = find(document, "#search", HTMLDialogElement);
  const input = find(dialog, "input", HTMLInputElement);
  const results = find(dialog, ".results", HTMLElement);
  const course = dialog.dataset.course ?? "";
  let index: Promise<Section[]> | undefined;
  const search = async (): Promise<void> => {
    index ??= fetch(`${course}search.json`).then((response) => response.json() as Promise<Section[]>);
    const sections = await index;
    const words = fold(input.value).split(/\s+/).filter(Boolean);
    const ranked = sections.map((section) => ({ section, score: score(section, words) })).filter((hit) => hit.score > 0).sort((a, b) => b.score - a.score);
    results.replaceChildren(...ranked.slice(0, mostResults).map(({ section }) => result(section, words[0] ?? "", course)));
    if (words.length > 0 && ranked.length === 0) results.textContent = results.dataset.none ?? "";
  };
  const refresh = async (): Promise<void> => search().catch(() => {
    index = undefined;
    results.textContent = results.dataset.failed ?? "";
  });
  const open = (): void => {
    dialog.showModal();
    void refresh();
  };
  find(document, ".open-search", HTMLElement).addEventListener("click", open);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || closest(event, "input, textarea, dialog")) return;
    event.preventDefault();
    open();
  });
  input.addEventListener("input", () => void refresh());
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    void refresh().then(() => results.querySelector("a")?.click());
  });
  dialog.addEventListener("click", (event) => {
    if (closest(event, "a, .close")) dialog.close();
  });
}
