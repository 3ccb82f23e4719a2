import fc from "fast-check";
import { expect, test } from "vitest";
import { backOffMs } from "./connection";
import { Outbox } from "./outbox";

test("each command is applied once and in order, wherever the connection drops", async () => {
  const events = fc.array(fc.constantFrom("add", "deliver", "answer", "drop"), { maxLength: 80, size: "max" });
  const property = fc.asyncProperty(events, async (script) => {
    const outbox = new Outbox();
    const answers: Promise<unknown>[] = [];
    const applied: number[] = [];
    let lastId = 40;
    let upstream: ReturnType<Outbox["takeUnsent"]> = [];
    let downstream: number[] = [];
    const actions = {
      add: () => answers.push(outbox.add({ type: "speed", rate: answers.length })),
      deliver() {
        const command = upstream.shift();
        if (command?.type !== "speed") return;
        expect(command.id).toBeGreaterThan(lastId);
        lastId = command.id;
        applied.push(command.rate);
        downstream.push(command.id);
      },
      answer: () => outbox.answer(downstream.shift() ?? 0, { ok: true }),
      drop() {
        [upstream, downstream] = [[], []];
        outbox.resume({ lastId, refused: [] });
      },
    };
    for (const event of ["drop", ...script, "drop", ...script.map(() => "deliver" as const), "drop"] as const) {
      actions[event]();
      upstream.push(...outbox.takeUnsent());
    }
    expect(applied).toEqual(answers.map((_, index) => index));
    expect(await Promise.all(answers)).toEqual(answers.map(() => ({ ok: true })));
  });
  await fc.assert(property, { seed: 1 });
});

test("a command that was refused while the socket was down fails with the cause", async () => {
  const outbox = new Outbox();
  const answer = outbox.add({ type: "clear" });
  outbox.takeUnsent();
  outbox.resume({ lastId: 1, refused: [{ id: 1, code: "rate_limited" }] });
  expect(await answer).toEqual({ ok: false, message: "The server refused a change: rate limited." });
});

test("a message that was too large is not sent again", async () => {
  const outbox = new Outbox();
  const large = outbox.add({ type: "profile", name: "x".repeat(99) });
  outbox.add({ type: "run" });
  outbox.takeUnsent();
  outbox.dropLargest();
  outbox.resume({ lastId: 0, refused: [] });
  expect(await large).toMatchObject({ ok: false });
  expect(outbox.takeUnsent()).toEqual([{ type: "run", id: 2 }]);
});

test("only so many commands wait", async () => {
  const outbox = new Outbox();
  const answers = Array.from({ length: 257 }, () => outbox.add({ type: "step" }));
  expect(await answers[256]).toMatchObject({ ok: false });
  expect(outbox.takeUnsent()).toHaveLength(256);
});

test("the back-off doubles, with jitter, up to five seconds", () => {
  expect([backOffMs(0, 0), backOffMs(0, 1), backOffMs(2, 1), backOffMs(2000, 1)]).toEqual([125, 250, 1000, 5000]);
});
