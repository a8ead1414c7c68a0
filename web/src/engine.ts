import type { Failure, Reply, Request, Start } from "./protocol";

export interface Client {
  receive(reply: Reply): void;
  /** The engine is gone and has forgotten this client. The next request starts another. */
  lost(): void;
}

const assets = new URL(".", import.meta.url);
const clients: Client[] = [];
let worker: Worker | undefined;

function lose(): void {
  worker?.terminate();
  worker = undefined;
  for (const client of clients) client.lost();
}

function spawn(): Worker {
  const spawned = new Worker(new URL("worker.js", assets));
  spawned.onerror = lose;
  spawned.onmessage = ({ data }: MessageEvent<Reply | Failure>) => {
    if ("failure" in data) {
      console.error(data.failure);
      lose();
    } else {
      clients[data.widget]?.receive(data);
    }
  };
  const language = document.documentElement.dataset.language ?? "en";
  spawned.postMessage({
    engine: new URL("engine.wasm", assets).href,
    catalog: new URL(`${language}.txt`, assets).href,
  } satisfies Start);
  return spawned;
}

/** Joins the page's one engine. Requests made while it loads wait their turn. */
export function connect(client: Client): (command: string, text: string) => void {
  const widget = clients.push(client) - 1;
  return (command, text) => {
    worker ??= spawn();
    worker.postMessage({ widget, command, text } satisfies Request);
  };
}
