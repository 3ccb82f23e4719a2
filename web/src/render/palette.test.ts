import { describe, expect, test } from "vitest";
import { channels, PALETTES } from "./palette";

/** Machado, Oliveira and Fernandes's simulations at full severity, on linear RGB. */
const VISIONS = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
const RGB_TO_LMS = [0.412221, 0.536333, 0.051446, 0.211903, 0.6807, 0.107397, 0.088302, 0.281719, 0.629979];
const LMS_TO_OKLAB = [0.210454, 0.793618, -0.004072, 1.977998, -2.428592, 0.450594, 0.025904, 0.782772, -0.808676];
/** Four times the difference that is just noticeable in Oklab. */
const CLEARLY_APART = 0.08;

const dot = (a: number[], b: number[]) => a.reduce((sum, value, i) => sum + value * (b[i] ?? 0), 0);
const apply = (matrix: number[], vector: number[]) => [0, 3, 6].map((row) => dot(vector, matrix.slice(row)));
const linear = (hex: string) =>
  channels(hex).map((byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
const luminance = (hex: string) => dot(linear(hex), [0.2126, 0.7152, 0.0722]) + 0.05;

describe.each(Object.entries(PALETTES))("the %s palette", (_theme, { board, cells }) => {
  const colours = cells.slice(1);

  test("has a contrast of 3 to 1 with the board", () => {
    const contrasts = colours.map((hex) =>
      Math.max(luminance(hex) / luminance(board), luminance(board) / luminance(hex)),
    );
    expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(3);
  });

  test.each(Object.entries(VISIONS))("keeps its colours apart with %s vision", (_vision, matrix) => {
    const seen = colours.map((hex) => {
      const rgb = apply(matrix, linear(hex)).map((value) => Math.min(1, Math.max(0, value)));
      return apply(LMS_TO_OKLAB, apply(RGB_TO_LMS, rgb).map(Math.cbrt));
    });
    const distances = seen.flatMap((a, i) =>
      seen.slice(0, i).map((b) => Math.hypot(...a.map((value, k) => value - (b[k] ?? 0)))),
    );
    expect(Math.min(...distances)).toBeGreaterThanOrEqual(CLEARLY_APART);
  });
});
