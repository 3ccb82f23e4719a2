import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { type Undoable, UndoStack } from "./undo";

function setUp() {
  const log: string[] = [];
  const step = (name: string, applies = () => true): Undoable => ({
    undo: () => log.push(`-${name}`),
    redo: () => log.push(`+${name}`),
    applies,
  });
  return { stack: new UndoStack(), log, step };
}

afterEach(() => vi.useRealTimers());

test("a new step ends what could be redone", () => {
  const { stack, log, step } = setUp();
  stack.push(step("a"));
  stack.push(step("b"));
  stack.undo();
  stack.undo();
  stack.redo();
  stack.push(step("c"));
  expect(log).toEqual(["-b", "-a", "+a"]);
  expect(stack.canRedo.value).toBe(false);
});

test("a step that the board has moved past is skipped", () => {
  const { stack, log, step } = setUp();
  const still = signal(true);
  stack.push(step("draft"));
  stack.push(step("edit", () => still.value));
  still.value = false;
  stack.undo();
  expect(log).toEqual(["-draft"]);
  expect(stack.canUndo.value).toBe(false);
});

test("an offer stands for a while, even on a running board", () => {
  vi.useFakeTimers();
  const { stack, step } = setUp();
  stack.pushWithOffer(
    "Cleared.",
    step("clear", () => false),
  );
  expect(stack.canUndo.value).toBe(true);
  vi.runAllTimers();
  expect(stack.canUndo.value).toBe(false);
});
