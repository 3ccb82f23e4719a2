import { preferences } from "../common/preferences";
import { colourName } from "../common/text";
import { GLYPHS } from "../render/sprites";

export function cellColour(colour: number): string {
  return `var(--cell-${colour})`;
}

/** One cell of a colour, as the board draws it. */
export function Swatch({ colour }: { colour: number }) {
  return (
    <svg class="swatch" viewBox="0 0 10 10" role="img" aria-label={colourName(colour)}>
      <rect width="10" height="10" rx="2.800" style={{ fill: cellColour(colour) }} />
      {preferences.glyphs.value && <path d={GLYPHS[colour]} style={{ fill: cellColour(0) }} />}
    </svg>
  );
}
