// What every peer does: print an address for each viewer, then play a recording once told to on standard input.
import { readFileSync } from "node:fs";

const [recording, viewers, rate] = process.argv.slice(2);

export async function replay({ address, broadcast }) {
  const frames = readFileSync(recording, "ascii")
    .trim()
    .split("\n")
    .map((line) => Buffer.from(line, "base64"));
  for (let i = 0; i < Number(viewers); i++) console.log(await address());
  process.stdin.once("data", () => play(frames, broadcast)).on("end", () => process.exit());
}

// Each frame has a fixed due time, so that a late one does not move the rest.
function play(frames, broadcast) {
  const began = performance.now();
  const send = (index) => {
    broadcast(frames[index]);
    const dueAt = began + ((index + 1) * 1000) / Number(rate);
    if (index + 1 < frames.length) setTimeout(send, Math.max(0, dueAt - performance.now()), index + 1);
  };
  send(0);
}
