import type { Board } from "../life/board";
import { type Area, DEAD, NEUTRAL } from "../life/geometry";
import { Reader } from "./reader";
import type { ByColour } from "./room";

const Kind = { snapshot: 1, diff: 2, snapshotWithView: 3 } as const;

/** What is known of a board after a frame, besides its cells. */
export interface Frame {
  readonly seq: number;
  readonly generation: number;
  readonly edit: number;
  readonly population: ByColour;
  /** The rectangle that frames cover, unless that is the whole board. */
  readonly view: Area | undefined;
}

/** A tile's flips, a bit for each cell. Births are coloured by row, but the flips arrive by block. */
const flips = new Uint8Array(512);

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function readFlips(reader: Reader): void {
  flips.fill(0);
  for (let bands = reader.byte(); bands; bands &= bands - 1) {
    for (let blocks = reader.byte(); blocks; blocks &= blocks - 1) {
      const corner = lowestBit(bands) * 64 + lowestBit(blocks);
      for (let rows = reader.byte(); rows; rows &= rows - 1) flips[corner + lowestBit(rows) * 8] = reader.byte();
    }
  }
}

function applyPatch(reader: Reader, board: Board, deathsAt: number | undefined): void {
  const tile = board.tile(reader.zigzag(), reader.zigzag());
  readFlips(reader);
  const birthColours = reader.colours();
  const indexBits = 32 - Math.clz32(Math.max(birthColours.length - 1, 0));
  for (let byte = 0; byte < flips.length; byte++) {
    for (let bits = flips[byte] ?? 0; bits; bits &= bits - 1) {
      const index = byte * 8 + lowestBit(bits);
      const colour = tile.cells[index];
      tile.cells[index] = colour ? DEAD : (birthColours[reader.bits(indexBits)] ?? NEUTRAL);
      if (colour && deathsAt !== undefined) tile.recordDeath(index, colour, deathsAt);
    }
  }
  reader.skipPadding();
}

function isKnown(kind: number): boolean {
  return kind === Kind.snapshot || kind === Kind.diff || kind === Kind.snapshotWithView;
}

/** A binary frame's place in its stream, or undefined for a message of an unknown kind. */
export function sequenceOf(bytes: Uint8Array): { seq: number; isDiff: boolean } | undefined {
  const reader = new Reader(bytes);
  const kind = reader.byte();
  return isKnown(kind) ? { seq: reader.varint(), isDiff: kind === Kind.diff } : undefined;
}

/** Applies a binary frame to the board that `previous` describes. A message of an unknown kind changes nothing. */
export function applyFrame(bytes: Uint8Array, board: Board, previous: Frame): Frame {
  const reader = new Reader(bytes);
  const kind = reader.byte();
  if (!isKnown(kind)) return previous;

  const [seq, generation, edit] = [reader.varint(), reader.varint(), reader.varint()];
  const population = Object.fromEntries(reader.colours().map((colour) => [colour, reader.varint()]));
  let view = kind === Kind.diff ? previous.view : undefined;
  if (kind === Kind.snapshotWithView) {
    view = { x: reader.zigzag(), y: reader.zigzag(), width: reader.varint(), height: reader.varint() };
  }

  if (kind !== Kind.diff) board.clear();
  const stepped = generation > previous.generation;
  while (!reader.done) applyPatch(reader, board, stepped ? generation : undefined);
  // A cleared board loses its trails too.
  if (!stepped && Object.keys(population).length === 0) board.clear();
  return { seq, generation, edit, population, view };
}

/** The frames of a replay, each of which follows its length. */
export function splitFrames(bytes: Uint8Array): Uint8Array[] {
  const reader = new Reader(bytes);
  const frames: Uint8Array[] = [];
  while (!reader.done) frames.push(reader.slice(reader.varint()));
  return frames;
}
