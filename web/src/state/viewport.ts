import { computed, signal } from "@preact/signals";
import {
  blend,
  type Camera,
  cellAt,
  framing,
  limit,
  limitZoom,
  nearest,
  panned,
  visibleArea,
  zoomed,
} from "../camera/camera";
import { showsDetail } from "../camera/coverage";
import { type Area, clamp, type Point, type Size, type World } from "../life/geometry";
import { reducedMotion } from "./preferences";

const GLIDE_MS = 200;

/** The camera on the screen, and the ways to move it. */
export class Viewport {
  readonly camera = signal<Camera>({ x: 0, y: 0, zoom: 8 });
  readonly screen = signal<Size>({ width: 1, height: 1 });
  readonly measured = computed(() => this.screen.value.width > 1);
  readonly visible = computed(() => visibleArea(this.camera.value, this.screen.value));
  readonly detailed = computed(() => showsDetail(this.world, this.visible.value));
  /** Set while the page follows the host, which overrules the player's own moves. */
  readonly locked = signal(false);
  /** Where the camera is heading. Moves start from here, so that quick ones add up. */
  private target = this.camera.peek();
  private animation = 0;

  constructor(readonly world: World) {}

  resize(screen: Size): void {
    if (screen.width < 2 || screen.height < 2) return;
    this.screen.value = screen;
    this.go(this.target, false);
  }

  cellAt(pixel: Point): Point {
    return cellAt(this.camera.peek(), this.screen.peek(), pixel);
  }

  pan(dxPixels: number, dyPixels: number, glide = false): void {
    this.steer(panned(this.target, dxPixels, dyPixels), glide);
  }

  zoomBy(factor: number, glide: boolean, pixel?: Point): void {
    const screen = this.screen.peek();
    const zoom = limitZoom(this.target.zoom * factor, this.world, screen);
    this.steer(zoomed(this.target, screen, pixel ?? { x: screen.width / 2, y: screen.height / 2 }, zoom), glide);
  }

  lookAt(point: Point, glide: boolean): void {
    this.steer(nearest({ ...point, zoom: this.target.zoom }, this.target, this.world), glide);
  }

  /** Pans just far enough to show a cell and its neighbours. */
  reveal(cell: Point): void {
    const { width, height } = this.screen.peek();
    const { x, y, zoom } = this.target;
    const near = (from: number, to: number, pixels: number) => {
      const reach = Math.max(0, pixels / zoom / 2 - 2);
      return clamp(from, to + 0.5 - reach, to + 0.5 + reach);
    };
    this.steer({ x: near(x, cell.x, width), y: near(y, cell.y, height), zoom }, true);
  }

  /** Shows an area, as far as the range of zooms allows. Unlike the player's own moves, it works while locked. */
  frame(area: Area, { glide = true, minZoom = 0, maxZoom = Infinity } = {}): void {
    const camera = framing(area, this.screen.peek());
    this.go(nearest({ ...camera, zoom: clamp(camera.zoom, minZoom, maxZoom) }, this.target, this.world), glide);
  }

  private steer(camera: Camera, glide: boolean): void {
    if (!this.locked.peek()) this.go(camera, glide);
  }

  private go(camera: Camera, glide: boolean): void {
    cancelAnimationFrame(this.animation);
    this.target = limit(camera, this.world, this.screen.peek());
    const from = this.camera.peek();
    const start = performance.now();
    const advance = () => {
      const left = glide && !reducedMotion.peek() ? 1 - (performance.now() - start) / GLIDE_MS : 0;
      this.camera.value = left > 0 ? blend(from, this.target, 1 - left ** 3) : this.target;
      if (left > 0) this.animation = requestAnimationFrame(advance);
    };
    advance();
  }
}
