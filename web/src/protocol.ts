// The messages between a page and its worker. The commands are those of internal/widget.

/** The first message: where the engine and its sentences are. */
export interface Start {
  engine: string;
  catalog: string;
}

export interface Request {
  widget: number;
  command: string;
  text: string;
}

export interface Facts {
  size: string;
  jdk: number;
  busy: boolean;
  runs: boolean;
  position?: number;
  atEnd?: boolean;
  /** The position on the timeline, from 0 to 1. */
  x?: number;
  core?: number;
  max?: number;
  /** Play has reached a breakpoint. */
  pause?: boolean;
  /** The program, when the form has changed it or a link has brought it. */
  edited?: string;
  opened?: string;
  link?: string;
  /** The reply is not the present frame, but the one that this command would bring. */
  peeked?: string;
  /** Which of the goals that the page asked to watch hold now. */
  met?: boolean[];
}

export interface Reply {
  widget: number;
  /** Whether this answers a request. The engine also reports as long work goes on. */
  asked: boolean;
  panels: Record<string, string>;
  facts: Facts;
}

/** The engine did not load, or has died. */
export interface Failure {
  failure: string;
}
