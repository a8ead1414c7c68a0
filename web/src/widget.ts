import { Controls } from "./controls";
import { all, closest, find, reveal } from "./dom";
import { Editor } from "./editor";
import { connect } from "./engine";
import { glide } from "./glide";
import { patch } from "./patch";
import type { Facts, Reply } from "./protocol";

const typingPause = 450;

/** A program to run, or a share link to one. */
export type Opening = { source: string; jdk?: number | undefined } | { link: string };

/** One widget's markup, joined to the engine. It announces "edit" when the user changes the program or its JDK. */
export class Widget extends EventTarget {
  readonly editor: Editor;
  facts: Facts | undefined;
  private readonly controls: Controls;
  private readonly post = connect(this);
  private readonly waiting: { answered: (facts: Facts) => void; revision: number }[] = [];
  /** Counts the changes that the page has made to the text, so that a reply about an older text is known. */
  private revision = 0;
  /** Typing can outrun the engine, so one text is with it at a time and only the latest waits. */
  private colouring: "idle" | "asked" | "behind" = "idle";
  private loadTimer: number | undefined;
  private nextScrub: string | undefined;
  private known = false;
  /** The frames that Step and Back would bring, drawn ahead while the engine was idle. */
  private readonly ahead = new Map<string, Reply>();

  constructor(readonly root: HTMLElement) {
    super();
    this.editor = new Editor(root, () => { this.edited(); });
    this.controls = new Controls(root, (command) => { this.steer(command); }, () => this.waiting.length === 0 && !this.facts?.busy);
    root.addEventListener("click", (event) => { this.click(event); });
    root.addEventListener("change", (event) => {
      const field = event.target;
      if ((field instanceof HTMLInputElement || field instanceof HTMLSelectElement) && field.dataset.command) {
        void this.ask(field.dataset.command, field.value);
      }
    });
    root.querySelector(".resize")?.addEventListener("submit", (event) => { this.resize(event); });
    // Scrolling waits for a hidden panel to show.
    new ResizeObserver(() => { this.follow(["marks", "listing", "output"]); }).observe(root);
  }

  get jdk(): number {
    return Number(this.root.dataset.jdk);
  }

  async open(opening: Opening): Promise<Facts> {
    this.controls.pause();
    this.cancelLoad();
    if (this.colouring === "behind") this.colour();
    // The frame that came with the page must not pass for another program's while the engine loads.
    if (!this.facts && ("link" in opening ? opening.link !== this.root.dataset.link : opening.source !== this.editor.text)) {
      this.root.classList.add("opening");
    }
    const joining = !this.known;
    this.known = true;
    const opened = "link" in opening ? this.ask("open", opening.link) : this.load(opening.source, opening.jdk ?? this.jdk);
    // The program goes first, or the engine would draw empty panels over the first frame.
    if (joining) this.showPanels();
    return opened;
  }

  private async load(source: string, jdk: number): Promise<Facts> {
    if (source !== this.editor.text) {
      this.revision++;
      this.editor.replace(source);
    }
    this.root.dataset.jdk = String(jdk);
    return this.ask(`load ${this.jdk}`, this.editor.text);
  }

  async ask(command: string, text = ""): Promise<Facts> {
    if (!this.known || (this.loadTimer !== undefined && command !== "edit")) void this.open({ source: this.editor.text });
    const ready = this.ahead.get(command);
    this.ahead.clear();
    this.post(command, text);
    this.root.ariaBusy = "true";
    const answer = new Promise<Facts>((answered) => this.waiting.push({ answered, revision: this.revision }));
    if (ready) this.draw(ready);
    return answer;
  }

  /** Tells the engine which panels to draw. */
  showPanels(): void {
    const inside = this.root.classList.contains("with-inside");
    const panels = all(this.root, "[data-panel]").filter((panel) => inside || !panel.closest(".inside"));
    void this.ask(`show ${panels.map((panel) => panel.dataset.panel).join(" ")}`);
  }

  receive(reply: Reply): void {
    const { asked, panels, facts } = reply;
    if (facts.peeked !== undefined) {
      // Any request made since has outdated it.
      if (this.waiting.length === 0) this.ahead.set(facts.peeked, reply);
      return;
    }
    this.ahead.clear();
    const request = asked ? this.waiting.shift() : undefined;
    const source = facts.edited ?? facts.opened;
    // An older text, or its colours, would undo the user's latest keys.
    if (request?.revision !== this.revision) delete panels.code;
    else if (source !== undefined) this.editor.replace(source);
    this.draw(reply);
    request?.answered(facts);
    if (facts.edited !== undefined) this.dispatchEvent(new Event("edit"));
    this.dispatchEvent(new Event("frame"));
    if (this.waiting.length === 0 && this.controls.atRest) for (const command of ["step", "back"]) this.post(`peek ${command}`, "");
  }

  private draw({ panels, facts }: Reply): void {
    const moved = facts.position !== this.facts?.position;
    this.facts = facts;
    glide(this.root, moved ? this.controls.glideTime : 0, () => {
      for (const [name, html] of Object.entries(panels)) patch(find(this.root, `[data-panel=${name}]`, HTMLElement), html);
      this.showFacts(facts);
    });
    this.follow(Object.keys(panels));
  }

  lost(): void {
    this.known = false;
    this.ahead.clear();
    this.waiting.length = 0;
    this.colouring = "idle";
    this.nextScrub = undefined;
    this.controls.pause();
    this.root.ariaBusy = "false";
    this.root.classList.add("lost");
  }

  private showFacts(facts: Facts): void {
    const { classList, dataset } = this.root;
    const settled = this.waiting.length === 0;
    this.root.ariaBusy = String(!settled || facts.busy);
    classList.toggle("busy", facts.busy);
    classList.remove("lost");
    if (settled) {
      dataset.jdk = String(facts.jdk);
      dataset.position = String(facts.position ?? 0);
      classList.toggle("refused", !facts.runs);
      classList.toggle("stale", this.loadTimer !== undefined);
      classList.remove("opening");
    }
    this.controls.show(facts);
  }

  private follow(panels: string[]): void {
    const panel = (name: string): HTMLElement | null => (panels.includes(name) ? this.root.querySelector(`[data-panel=${name}]`) : null);
    const output = panel("output");
    // The end of the output shows, unless that would hide the first line of a stack trace.
    const last = output?.lastElementChild;
    if (output && last) output.scrollTop += last.getBoundingClientRect().top - output.getBoundingClientRect().top;
    for (const name of ["listing", "threads"]) {
      const list = panel(name);
      if (list) reveal(list, list.querySelector(".row.current, .thread-row.current"));
    }
    const marks = panel("marks");
    if (marks && document.activeElement !== this.editor.input) reveal(find(this.root, ".editor", HTMLElement), marks.querySelector(".mark.current"));
  }

  private cancelLoad(): void {
    clearTimeout(this.loadTimer);
    this.loadTimer = undefined;
  }

  private edited(): void {
    this.controls.pause();
    this.cancelLoad();
    this.root.classList.add("stale");
    this.loadTimer = window.setTimeout(() => {
      if (!this.editor.composing) void this.open({ source: this.editor.text });
    }, typingPause);
    this.revision++;
    if (this.colouring === "idle") this.colour();
    else this.colouring = "behind";
    this.dispatchEvent(new Event("edit"));
  }

  private colour(): void {
    this.colouring = "asked";
    void this.ask("edit", this.editor.text).then(() => {
      if (this.colouring === "behind") this.colour();
      else this.colouring = "idle";
    });
  }

  /** A drag asks for positions faster than they can be drawn, so only the latest waits. */
  private steer(command: string): void {
    if (!command.startsWith("scrub")) {
      void this.ask(command);
      return;
    }
    const underWay = this.nextScrub !== undefined;
    this.nextScrub = command;
    if (underWay) return;
    void this.ask(command).then(() => {
      const latest = this.nextScrub;
      this.nextScrub = undefined;
      if (latest !== undefined && latest !== command) this.steer(latest);
    });
  }

  private click(event: MouseEvent): void {
    const line = closest(event, ".line");
    if (line?.parentElement) void this.ask(`break ${[...line.parentElement.children].indexOf(line) + 1}`);
    const button = closest(event, "button");
    if (button?.dataset.tab) this.selectTab(button.dataset.tab);
    if (button?.matches(".open-resize")) {
      find(this.root, "[name=core]", HTMLInputElement).value = String(this.facts?.core ?? 1);
      find(this.root, "[name=max]", HTMLInputElement).value = String(this.facts?.max ?? 1);
    }
    const [name, ...values] = button?.dataset.command?.split(" ") ?? [];
    if (name === undefined) return;
    button?.closest<HTMLElement>(":popover-open")?.hidePopover();
    if (name === "locate") {
      this.selectTab("program");
      this.editor.goTo(Number(values[0]), Number(values[1]));
    } else if (name === "undo") {
      this.editor.travel(-1);
    } else {
      if (!["size", "task", "pool", "break"].includes(name)) this.controls.pause();
      void this.ask([name, ...values].join(" "));
    }
  }

  selectTab(name: string): void {
    this.root.dataset.tab = name;
    for (const tab of all(this.root, "button[data-tab]")) tab.ariaPressed = String(tab.dataset.tab === name);
    this.follow(["marks", "listing", "output"]);
  }

  private resize(event: Event): void {
    event.preventDefault();
    const value = (name: string): string => find(this.root, `[name=${name}]`, HTMLInputElement).value;
    closest(event, "[popover]")?.hidePopover();
    this.controls.pause();
    void this.ask(`press resize ${value("core")} ${value("max")}`);
  }
}
