import { sketch } from "../life/pattern";
import type { Stamp } from "./stamp";

export const GLIDER: Stamp = { name: "Glider", pattern: sketch(".O. ..O OOO") };

const GOSPER_GUN = [
  "........................O",
  "......................O.O",
  "............OO......OO............OO",
  "...........O...O....OO............OO",
  "OO........O.....O...OO",
  "OO........O...O.OO....O.O",
  "..........O.....O.......O",
  "...........O...O",
  "............OO",
];

/** The stamps that are always at hand. The catalogue has the rest. */
export const PALETTE: readonly Stamp[] = [
  GLIDER,
  { name: "Lightweight spaceship", short: "Spaceship", pattern: sketch("O..O. ....O O...O .OOOO") },
  { name: "R-pentomino", pattern: sketch(".OO OO. .O.") },
  { name: "Gosper glider gun", short: "Glider gun", pattern: sketch(GOSPER_GUN.join(" ")) },
  { name: "Acorn", pattern: sketch(".O..... ...O... OO..OOO") },
  { name: "Eater", pattern: sketch("OO.. O.O. ..O. ..OO") },
];
