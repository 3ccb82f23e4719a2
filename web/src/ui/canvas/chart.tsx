import type { Size } from "../../life/geometry";
import { type Context2D, resize } from "../../render/canvas";
import { colourOf } from "../../render/palette";
import { palette } from "../../render/scene";
import { Painting } from "./painting";

/** In CSS pixels. */
const PADDING = { top: 4, bottom: 1 };
const LINE_WIDTH = 1.5;

interface Series {
  readonly colours: readonly number[];
  /** Each is an x, and then a value for each colour. */
  readonly rows: readonly (readonly number[])[];
  readonly from: number;
  readonly to: number;
}

function paintSeries(context: Context2D, { width, height }: Size, { colours, rows, from, to }: Series): void {
  const density = devicePixelRatio;
  resize(context, { width: Math.round(width * density), height: Math.round(height * density) });
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, width, height);
  context.lineWidth = LINE_WIDTH;
  context.lineJoin = "round";

  const most = Math.max(1, ...rows.map((row) => Math.max(...row.slice(1))));
  const floor = height - PADDING.bottom;
  const xs = rows.map(([x = from]) => ((x - from) / Math.max(1, to - from)) * width);
  colours.forEach((colour, index) => {
    const line = new Path2D();
    rows.forEach((row, i) => {
      line.lineTo(xs[i] ?? 0, floor - ((row[index + 1] ?? 0) / most) * (floor - PADDING.top));
    });
    const under = new Path2D(line);
    under.lineTo(xs[xs.length - 1] ?? 0, floor);
    under.lineTo(xs[0] ?? 0, floor);
    context.strokeStyle = colourOf(palette.value, colour);
    context.fillStyle = `${context.strokeStyle}22`;
    context.fill(under);
    context.stroke(line);
  });
}

/** A line for each colour, with no axes. */
export function Chart({ label, ...series }: Series & { readonly label: string }) {
  return (
    <div class="chart" role="img" aria-label={label}>
      <Painting paint={(context, size) => paintSeries(context, size, series)} />
    </div>
  );
}
