import { afterEach, expect, test, vi } from "vitest";
import { toasts } from "../common/feedback";
import type { Cell } from "../life/geometry";
import { patternOf } from "../life/pattern";
import { KeptStamps, MOST_KEPT_STAMPS } from "./kept-stamps";

afterEach(() => void vi.unstubAllGlobals());

function row(length: number) {
  return { name: `Row of ${length}`, pattern: patternOf(Array.from({ length }, (_, x): Cell => [x, 0])) };
}

test("the palette refuses a duplicate, a huge stamp and one too many, and loses none that it has", () => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  vi.stubGlobal("addEventListener", vi.fn());
  const kept = new KeptStamps();
  const answerTo = (length: number) => {
    kept.keep(row(length));
    return toasts.value.at(-1)?.text;
  };
  expect(answerTo(20_001)).toContain("at most 20,000 cells");
  for (let length = 1; length <= MOST_KEPT_STAMPS; length++) kept.keep(row(length));
  expect(answerTo(3)).toContain("already, as Row of 3");
  expect(answerTo(99)).toContain("Remove one to keep another");
  expect(new KeptStamps().all.value.map(({ pattern }) => pattern.cells.length)).toEqual(
    Array.from({ length: MOST_KEPT_STAMPS }, (_, index) => MOST_KEPT_STAMPS - index),
  );
});
