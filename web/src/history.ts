interface Version {
  text: string;
  caret: number;
}

const mostVersions = 500;
const typingPause = 800;

/** Undo for the editor. The browser's own would forget everything when the form or a menu sets the text. */
export class History {
  private versions: Version[];
  private current = 0;
  private lastTyped = -Infinity;

  constructor(text: string) {
    this.versions = [{ text, caret: 0 }];
  }

  /** A run of typing without a pause is one version. */
  record(text: string, caret: number, typing: boolean): void {
    if (text === this.versions[this.current]?.text) return;
    const joins = typing && performance.now() - this.lastTyped < typingPause;
    this.versions = [...this.versions.slice(0, this.current + (joins ? 0 : 1)), { text, caret }].slice(-mostVersions);
    this.current = this.versions.length - 1;
    this.lastTyped = typing ? performance.now() : -Infinity;
  }

  move(direction: number): Version | undefined {
    const version = this.versions[this.current + direction];
    if (version) this.current += direction;
    this.lastTyped = -Infinity;
    return version;
  }
}
