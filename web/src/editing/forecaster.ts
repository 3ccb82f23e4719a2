import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { RoomClient } from "../client/room-client";
import { toastNotLoaded } from "../common/feedback";
import { preferences } from "../common/preferences";
import { latestOnly, sleep } from "../common/timing";
import { WorkerSlot } from "../common/worker-slot";
import type { Forecast, ForecastRequest } from "../life/forecast";
import { type Area, boundsOf, type Cell, centreOf, clip, grow, type World } from "../life/geometry";
import { packTiles } from "../life/packed-tiles";
import type { Tile } from "../life/tile";
import type { Editor } from "./editor";

/** Ships move at half the speed of light at most, so this holds a forecast of up to 112 generations. */
const MARGIN = 56;
/** The side of the largest picture. */
const MOST_SIDE = 320;
const MOST_CELLS = MOST_SIDE * MOST_SIDE;
const REST_MS = 60;

/** Shows where the player's plan and the cells that they are aiming will go. The stepping happens in a worker. */
export class Forecaster {
  readonly result = signal<Forecast | undefined>(undefined);
  /** The draft and the stamp in hand. */
  readonly aimed: ReadonlySignal<readonly Cell[]>;
  readonly isAiming = computed(() => this.aimed.value.length > 0);

  private readonly planned = computed(() => this.client.mode.privateCells?.value?.cells ?? []);
  private readonly isWanted = computed(
    () => this.allowed.value && preferences.forecast.value && (this.isAiming.value || this.planned.value.length > 0),
  );
  private readonly worker = new WorkerSlot(
    () => new Worker(new URL("./forecast.worker.ts", import.meta.url), { type: "module" }),
    () => this.fail(),
  );
  private answer: ((forecast: Forecast | undefined) => void) | undefined;
  private hasToldOfFailure = false;

  constructor(
    private readonly client: RoomClient,
    editor: Editor,
    stamp: ReadonlySignal<readonly Cell[]>,
    private readonly allowed: ReadonlySignal<boolean>,
  ) {
    this.aimed = computed(() =>
      client.mayDraw.value && stamp.value.length <= MOST_CELLS ? [...editor.draft.value.cells, ...stamp.value] : [],
    );
    const update = latestOnly(() => this.compute());
    effect(() => {
      if (!this.isWanted.value) this.result.value = undefined;
      else if (client.live.frame.value && this.aimed.value && this.planned.value) update();
    });
  }

  private async compute(): Promise<void> {
    const request = this.isWanted.value ? this.request() : undefined;
    const forecast = request && (await this.run(request));
    this.result.value = this.isWanted.value ? forecast : undefined;
    await sleep(REST_MS);
  }

  private request(): ForecastRequest | undefined {
    const { world, live, colour, mode } = this.client;
    const [planned, aimed, homes] = [this.planned.value, this.aimed.value, mode.homes?.value];
    const around = boundsOf([...planned, ...aimed]);
    const area = homes ? pictureAround(world, around) : clip(world, grow(around, MARGIN));
    if (area.width * area.height > MOST_CELLS) return undefined;
    // Points can be scored anywhere, also outside the picture.
    const tiles = new Set<Tile>(homes ? live.board.tiles() : []);
    live.board.forEachTileIn(area, (tile) => tiles.add(tile));
    const generations = mode.forecastGenerations();
    const { rule } = live.board;
    return { world, area, tiles: packTiles(tiles), rule, planned, aimed, colour: colour.value, generations, homes };
  }

  private async run(request: ForecastRequest): Promise<Forecast | undefined> {
    const worker = this.worker.get();
    if (!worker) return undefined;
    return new Promise((resolve) => {
      this.answer = resolve;
      worker.onmessage = ({ data }: MessageEvent<Forecast>) => resolve(data);
      worker.postMessage(request);
    });
  }

  private fail(): void {
    this.answer?.(undefined);
    // A page that is offline says so already, and must not be reloaded.
    if (this.hasToldOfFailure || !this.client.connection.online.peek()) return;
    this.hasToldOfFailure = true;
    toastNotLoaded("The forecast");
  }
}

/** As much of a torus as one picture holds, which is all of the usual ones. */
function pictureAround(world: World, cells: Area): Area {
  const { x, y } = centreOf(cells);
  return clip(world, grow({ x: Math.floor(x), y: Math.floor(y), width: 0, height: 0 }, MOST_SIDE / 2));
}
