// Runs the engine.
import "go-wasm-exec";
import type { Failure, Reply, Request, Start } from "./protocol";

type Serve = (widget: number, command: string, text: string) => Pick<Reply, "panels" | "facts"> & { unfinished: boolean };

const unfinished = new Set<number>();
// A channel lets waiting requests in between two turns, without the delay of a timer.
const turns = new MessageChannel();

function fail(reason: unknown): void {
  postMessage({ failure: String(reason) } satisfies Failure);
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

async function start({ engine, catalog }: Start): Promise<Serve> {
  const go = new Go();
  const sentences = download(catalog).then((response) => response.text());
  // Streaming insists on the right type, which not every static host sends.
  const typed = new Response((await download(engine)).body, { headers: { "Content-Type": "application/wasm" } });
  const [{ instance }, text] = await Promise.all([WebAssembly.instantiateStreaming(typed, go.importObject), sentences]);
  return new Promise((ready) => {
    Object.assign(globalThis, { poolscope: { catalog: text, ready } });
    void go.run(instance).then(fail, fail);
  });
}

function handle(serve: Serve, { widget, command, text }: Request): void {
  const { panels, facts, unfinished: more } = serve(widget, command, text);
  if ("size" in facts) postMessage({ widget, asked: !/^(continue|peek)/.test(command), panels, facts } satisfies Reply);
  if (more && !unfinished.has(widget)) {
    unfinished.add(widget);
    turns.port2.postMessage(widget);
  }
}

onmessage = (first: MessageEvent<Start>) => {
  const engine = start(first.data);
  const enqueue = (request: Request): void => void engine.then((serve) => { handle(serve, request); }).catch(fail);
  engine.catch(fail);
  onmessage = (event: MessageEvent<Request>) => { enqueue(event.data); };
  turns.port1.onmessage = ({ data: widget }: MessageEvent<number>) => {
    unfinished.delete(widget);
    enqueue({ widget, command: "continue", text: "" });
  };
};
