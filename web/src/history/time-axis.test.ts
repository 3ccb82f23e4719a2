import fc from "fast-check";
import { expect, test } from "vitest";
import type { Moment } from "../protocol/generated";
import type { MomentQuery } from "../protocol/room";
import { TimeAxis } from "./time-axis";

const START = { generation: 0, edit: 0 };

test("at generation 0 each edit is a position, although nothing names it", () => {
  const axis = new TimeAxis(START, { generation: 0, edit: 2 }, [], []);
  expect([0, 1, 2].map((position) => axis.momentAt(position))).toEqual([START, { generation: 0, edit: 1 }, undefined]);
});

test("the board before a paused clear is a finger's width of a long history", () => {
  const before = { generation: 1_000_000, edit: 7 };
  const axis = new TimeAxis(START, { generation: 1_000_000, edit: 8 }, [before], []);
  expect(axis.momentAt(Math.round(axis.end * 0.96))).toEqual(before);
  expect(axis.momentAt(axis.end - 1)).toEqual(before);
});

test("stepping visits each generation and each known edit once, in order, both ways", () => {
  const event = fc.oneof(fc.constantFrom("major", "minor"), fc.integer({ min: 1, max: 150 }));
  fc.assert(
    fc.property(fc.array(event, { maxLength: 12 }), fc.nat(50), (events, oldest) => {
      const first = { generation: oldest, edit: oldest };
      let { generation, edit } = first;
      const befores: Record<string, Moment[]> = { major: [], minor: [] };
      const expected: MomentQuery[] = [];
      for (const next of events) {
        if (typeof next === "number") for (let i = 0; i < next; i++) expected.push({ generation: generation++ });
        else for (const list of [befores[next], expected]) list?.push({ generation, edit });
        if (typeof next === "string") edit++;
      }
      const axis = new TimeAxis(first, { generation, edit }, befores.major ?? [], befores.minor ?? []);
      const visited: MomentQuery[] = [];
      for (let moment = axis.before(undefined); moment; moment = axis.before(moment)) visited.unshift(moment);
      expect(visited).toEqual(expected);
      expect(expected.map((moment) => axis.after(moment))).toEqual(expected.map((_, index) => expected[index + 1]));
      expect(expected.map((moment) => axis.momentAt(axis.positionOf(moment)))).toEqual(expected);
    }),
  );
});
