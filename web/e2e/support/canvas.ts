import { expect, type Locator, type Page } from "@playwright/test";
import type { Camera } from "../../src/camera/camera";
import type { Area, Point } from "../../src/life/geometry";
import { channels, PALETTES } from "../../src/render/palette";

const COLOURS = Object.values(PALETTES).flatMap(({ cells }) =>
  cells.slice(1).map((hex, i) => [String(channels(hex)), i + 1] as const),
);

/** The board as a player meets it: pixels to look at, and places to press. */
export class Canvas {
  readonly element: Locator;

  constructor(
    private readonly page: Page,
    private readonly touch: boolean,
  ) {
    this.element = page.getByRole("application", { name: /^Board/ });
  }

  /** The camera that is on screen, once it has come to rest. */
  async camera(): Promise<Camera> {
    await expect(this.element).toHaveAttribute("data-camera");
    return this.element.evaluate(async (canvas) => {
      let before: string | undefined;
      do {
        before = canvas.dataset.camera;
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      } while (before !== canvas.dataset.camera);
      const [x = 0, y = 0, zoom = 0] = (before ?? "").split(" ").map(Number);
      return { x, y, zoom };
    });
  }

  async box(): Promise<Area> {
    return this.element.evaluate((canvas) => canvas.getBoundingClientRect().toJSON());
  }

  /** The middle of a cell, in the page's pixels. */
  async pixel(x: number, y: number): Promise<Point> {
    const camera = await this.camera();
    const box = await this.box();
    return {
      x: box.x + box.width / 2 + (x + 0.5 - camera.x) * camera.zoom,
      y: box.y + box.height / 2 + (y + 0.5 - camera.y) * camera.zoom,
    };
  }

  /** A tap or a click, whichever the device has. */
  async press(x: number, y: number): Promise<void> {
    const pixel = await this.pixel(x, y);
    await (this.touch ? this.page.touchscreen.tap(pixel.x, pixel.y) : this.page.mouse.click(pixel.x, pixel.y));
  }

  /** Points at a cell without placing anything, where the tool allows that. */
  async aim(x: number, y: number): Promise<void> {
    if (this.touch) return this.press(x, y);
    const pixel = await this.pixel(x, y);
    await this.page.mouse.move(pixel.x, pixel.y);
  }

  async drag([x1, y1]: [number, number], [x2, y2]: [number, number]): Promise<void> {
    const [from, to] = [await this.pixel(x1, y1), await this.pixel(x2, y2)];
    if (this.touch) return this.swipe([from], [to]);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y);
    await this.page.mouse.up();
  }

  /** Puts fingers down, moves them and lifts them. */
  async swipe(from: Point[], to: Point[]): Promise<void> {
    const devTools = await this.page.context().newCDPSession(this.page);
    const fingers = (points: Point[]) => points.map((point, id) => ({ ...point, id }));
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(from) });
    await devTools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(to) });
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await devTools.detach();
  }

  /** The live cells that the pixels of an area show, as `x,y,colour` in reading order. */
  async cells(area: Area): Promise<string[]> {
    const colours = new Map(COLOURS);
    const samples = await this.sample("#board", area);
    return samples.flatMap(({ x, y, rgba }) => {
      const colour = colours.get(String(rgba.slice(0, 3)));
      return colour ? [`${x},${y},${colour}`] : [];
    });
  }

  /** How many of the board's pixels are clearly in some player's colour, and not a shade of the background. */
  colouredPixels(): Promise<number> {
    return this.element.evaluate((canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy?.drawImage(canvas, 0, 0);
      const data = copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      let count = 0;
      for (let i = 0; i < data.length; i += 4) if (Math.abs((data[i] ?? 0) - (data[i + 2] ?? 0)) > 80) count++;
      return count;
    });
  }

  /** In how many different shades the cells of an area are painted. */
  async shades(area: Area): Promise<number> {
    return new Set((await this.sample("#board", area)).map(({ rgba }) => String(rgba))).size;
  }

  /** How many cells of an area have something drawn over them. */
  async overlaid(area: Area): Promise<number> {
    return (await this.sample(".overlay", area)).filter(({ rgba }) => rgba[3]).length;
  }

  /** How many pixels of the overlay under a control are mostly opaque, as writing is. */
  async writingUnder(control: Locator): Promise<number> {
    const covered = await control.evaluate((element): Area => element.getBoundingClientRect().toJSON());
    return this.page.locator(".overlay").evaluate((canvas: HTMLCanvasElement, { x, y, width, height }) => {
      const { left, top } = canvas.getBoundingClientRect();
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy?.drawImage(canvas, left - x, top - y, canvas.clientWidth, canvas.clientHeight);
      const data = copy?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
      return data.filter((alpha, i) => i % 4 === 3 && alpha > 128).length;
    }, covered);
  }

  /** The pixel in the middle of each cell. */
  private async sample(selector: string, area: Area): Promise<(Point & { rgba: number[] })[]> {
    const camera = await this.camera();
    return this.page.locator(selector).evaluate(
      (canvas: HTMLCanvasElement, { camera, area }) => {
        // Reading from a copy leaves the page's canvas as it is.
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
        copy?.drawImage(canvas, 0, 0);
        const data = copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? new Uint8ClampedArray();
        const along = (cell: number, middle: number, side: number) =>
          Math.floor(side / 2 + (cell + 0.5 - middle) * camera.zoom * devicePixelRatio);
        return Array.from({ length: area.width * area.height }, (_, i) => {
          const [x, y] = [area.x + (i % area.width), area.y + Math.floor(i / area.width)];
          const start = 4 * (along(y, camera.y, canvas.height) * canvas.width + along(x, camera.x, canvas.width));
          return { x, y, rgba: [...data.slice(start, start + 4)] };
        }).filter(({ rgba }) => rgba.some(Boolean));
      },
      { camera, area },
    );
  }
}
