import { FADES } from "../life/board";

export interface Palette {
  readonly board: string;
  /** Around a walled board, and over the repeats of a torus. */
  readonly beyond: string;
  readonly grid: string;
  readonly ink: string;
  readonly warning: string;
  /** By cell value, so the first is a dead cell's. */
  readonly cells: readonly string[];
}

/** A test holds these colours apart from the board, and from each other under each colour-vision deficiency. */
export const PALETTES: Readonly<Record<"light" | "dark", Palette>> = {
  dark: {
    board: "#0b1618",
    beyond: "#050b0c",
    grid: "#142326",
    ink: "#e6f2ee",
    warning: "#ff6b61",
    cells: [
      "#0b1618",
      "#49b0fc",
      "#fc9d40",
      "#08e7a4",
      "#ff5fae",
      "#ffee66",
      "#926bff",
      "#a8fbf7",
      "#de3229",
      "#677272",
    ],
  },
  light: {
    board: "#fffefa",
    beyond: "#e9e6da",
    grid: "#eeece3",
    ink: "#14282a",
    warning: "#c62820",
    cells: [
      "#fffefa",
      "#2874dd",
      "#e57113",
      "#1a7261",
      "#d42487",
      "#856400",
      "#3b0097",
      "#009ec6",
      "#92000b",
      "#45484c",
    ],
  },
};

const FRESH_TRAIL_ALPHA = 0.26;

export function colourOf(palette: Palette, colour: number): string {
  return palette.cells[colour] ?? palette.ink;
}

export function channels(hex: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

/** A pixel for each byte, whose low four bits are a colour. `alpha` gets the high four. */
export function pixelTable(palette: Palette, alpha: (high: number) => number): Uint32Array {
  const bytes = new Uint8ClampedArray(256 * 4);
  for (let value = 0; value < 256; value++) {
    if (value & 15) bytes.set([...channels(colourOf(palette, value & 15)), 255 * alpha(value >> 4)], value * 4);
  }
  return new Uint32Array(bytes.buffer);
}

export function shadeAlpha(fade: number): number {
  return fade === 0 ? 1 : FRESH_TRAIL_ALPHA * (1 - (fade - 1) / FADES) ** 1.6;
}
