import type { Opening } from "./widget";

/** Reads "#r=LINK" or "#code=JAVA", with an optional "jdk=N" before or after the code. */
export function readFragment(): Opening | undefined {
  const fragment = location.hash.slice(1);
  if (fragment.startsWith("r=")) return { link: /^[\w.-]*/.exec(fragment.slice(2))?.[0] ?? "" };
  const match = /^(?:jdk=(\d+)&)?code=(.*?)(?:&jdk=(\d+))?$/s.exec(fragment);
  if (!match) return undefined;
  const [, before, code = "", after] = match;
  // Every program has a space, so where none is encoded as %20, the plus signs are spaces.
  const literal = code.includes("%20") ? code.replaceAll("+", "%2B") : code;
  const source = new URLSearchParams(`code=${literal.replaceAll("&", "%26")}`).get("code") ?? "";
  const jdk = before ?? after;
  return { source, jdk: jdk === undefined ? undefined : Number(jdk) };
}
