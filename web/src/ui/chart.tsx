import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { colourOf } from "../render/palette";
import { palette } from "../render/scene";
import { useSize } from "./painting";

interface Props {
  readonly label: string;
  readonly colours: readonly number[];
  /** Each is an x, and then a value for each colour. */
  readonly rows: readonly (readonly number[])[];
  readonly from: number;
  readonly to: number;
}

/** A line for each colour, with no axes. */
export function Chart({ label, colours, rows, from, to }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const chart = useRef<uPlot | undefined>(undefined);
  const size = useSignal({ width: 0, height: 0 });
  useSize(box, (measured) => {
    size.value = measured;
  });

  const strokes = colours.map((colour) => colourOf(palette.value, colour)).join(" ");
  const { width, height } = size.value;
  useEffect(() => {
    if (!box.current || width === 0) return undefined;
    const series = strokes
      .split(" ")
      .filter(Boolean)
      .map((stroke) => ({ stroke, fill: `${stroke}22`, width: 1.5, points: { show: false } }));
    const hidden = { show: false };
    const scales: uPlot.Scales = {
      x: { time: false },
      y: { range: (_chart, _least, most) => [0, Math.max(most ?? 0, 1)] },
    };
    const options: uPlot.Options = {
      width,
      height,
      padding: [4, 0, 1, 0],
      axes: [hidden, hidden],
      legend: hidden,
      cursor: hidden,
      scales,
      series: [{}, ...series],
    };
    const plot = new uPlot(options, undefined, box.current);
    chart.current = plot;
    return () => {
      chart.current = undefined;
      plot.destroy();
    };
  }, [strokes, width, height]);

  useEffect(() => {
    const column = (index: number) => rows.map((row) => row[index] ?? 0);
    chart.current?.setData([column(0), ...colours.map((_, index) => column(index + 1))], false);
    chart.current?.setScale("x", { min: from, max: Math.max(to, from + 1) });
  });

  return <div ref={box} class="chart" role="img" aria-label={label} />;
}
