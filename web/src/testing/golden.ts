import { readFileSync } from "node:fs";

/** For tests: a file that the server's tests write, to keep both sides equal. */
export function golden<T>(name: string): T {
  return JSON.parse(
    readFileSync(new URL(`../../../server/src/test/resources/golden/${name}`, import.meta.url), "utf8"),
  );
}
