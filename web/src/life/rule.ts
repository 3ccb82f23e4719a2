import { DEAD, NEUTRAL } from "./geometry";

/** Bit `n` of each mask is set if `n` live neighbours give a birth, or let a cell survive. */
export interface Rule {
  readonly birth: number;
  readonly survival: number;
}

/** Reads the `B3/S23` form, the only one that the server sends. */
export function parseRule(text: string): Rule {
  const [birth = "", survival = ""] = text.split("/");
  const mask = (part: string) => [...part.slice(1)].reduce((bits, digit) => bits | (1 << Number(digit)), 0);
  return { birth: mask(birth), survival: mask(survival) };
}

export function allows(mask: number, neighbours: number): boolean {
  return ((mask >> neighbours) & 1) === 1;
}

/** The most common colour among a newborn's neighbours; a tie makes it neutral. */
export function birthColour(neighbours: Uint8Array): number {
  let leader = NEUTRAL;
  let most = 0;
  let tied = false;
  for (const colour of neighbours) {
    if (colour === DEAD) continue;
    let votes = 0;
    for (const other of neighbours) if (other === colour) votes++;
    if (votes === most && colour !== leader) tied = true;
    if (votes > most) {
      leader = colour;
      most = votes;
      tied = false;
    }
  }
  return tied ? NEUTRAL : leader;
}
