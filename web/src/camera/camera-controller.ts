import { computed, effect, untracked } from "@preact/signals";
import type { RoomClient } from "../client/room-client";
import { touchScreen } from "../common/preferences";
import { throttle, when } from "../common/timing";
import { type Area, covers, grow, wholeBoard } from "../life/geometry";
import { framing } from "./camera";
import { onBoard, viewFor } from "./coverage";
import type { Viewport } from "./viewport";

const PLANE_OPENING: Area = { x: -40, y: -40, width: 81, height: 81 };
/** CSS pixels a cell. */
const FINGER_ZOOM = 16;
const POINTER_ZOOM = 5;
const CLOSEST_FIT = 24;

/** Points the camera where the room calls for it, and tells the server what is on screen. */
export class CameraController {
  constructor(
    private readonly client: RoomClient,
    private readonly viewport: Viewport,
    private readonly projector: boolean,
  ) {
    when(viewport.measured).then(() => {
      this.open();
      this.subscribe();
      if (client.mode.showsWholeBoard) this.keepWholeBoardInView();
      this.lead();
      this.follow();
    });
  }

  /** Shows every live cell, or the opening view of an empty board. */
  fit(): void {
    if (this.viewport.locked.peek()) return;
    const bounds = this.client.overview.peek()?.bounds;
    if (!bounds || this.client.mode.showsWholeBoard) this.viewport.show(this.wholeWorld());
    else this.viewport.show(grow(bounds, Math.max(bounds.width, bounds.height) / 25), { maxZoom: CLOSEST_FIT });
  }

  private wholeWorld(): Area {
    const { world } = this.client;
    return world.topology === "plane"
      ? PLANE_OPENING
      : grow(wholeBoard(world), Math.min(world.width, world.height) / 50);
  }

  /** An empty board opens close enough to draw on, and one in use opens on its pattern. */
  private async open(): Promise<void> {
    const { client, viewport } = this;
    const isPlane = client.world.topology === "plane";
    const drawable = touchScreen.peek() ? FINGER_ZOOM : POINTER_ZOOM;
    const inUse = client.info.peek().population > 0;
    const showsWhole = isPlane || inUse || this.projector || client.mode.showsWholeBoard;
    viewport.show(this.wholeWorld(), { glide: false, minZoom: showsWhole ? 0 : drawable });
    if (!inUse || this.projector || client.mode.showsWholeBoard) return;

    const opening = viewport.camera.peek();
    const { bounds } = await when(client.overview);
    if (!bounds || viewport.camera.peek() !== opening) return;
    const outOfSight = !covers(client.world, viewport.visible.peek(), bounds);
    const needlesslyTiny =
      opening.zoom < drawable && framing(bounds, viewport.canvasSize.peek()).zoom > 1.2 * opening.zoom;
    if (isPlane ? outOfSight : needlesslyTiny) this.fit();
  }

  private subscribe(): void {
    const { client, viewport } = this;
    const update = throttle(120, (visible: Area) => {
      const view = viewFor(client.world, visible, client.view);
      if (view === client.view) return;
      client.view = view;
      client.connection.notify({ type: "view", ...view });
    });
    viewport.visible.subscribe(update);
    // The view may have changed between the hello and its welcome.
    client.welcome.subscribe(() => client.connection.notify({ type: "view", ...client.view }));
  }

  /** Shows the whole board, or the mode's close-up, again whenever that or the canvas's size changes. */
  private keepWholeBoardInView(): void {
    const { client, viewport } = this;
    effect(() => {
      const area = client.mode.closeUp?.value ?? this.wholeWorld();
      if (viewport.canvasSize.value) untracked(() => viewport.show(area));
    });
  }

  private lead(): void {
    const { client, viewport } = this;
    const send = throttle(150, (visible: Area) => {
      const { x, y } = onBoard(client.world, visible);
      client.connection.notify({ type: "lead", ...visible, ...(client.world.topology === "torus" && { x, y }) });
    });
    const leading = computed(() => client.info.value.follow && client.isHost.value && !this.projector);
    effect(() => {
      if (leading.value && client.connection.online.value) send(viewport.visible.value);
    });
  }

  private follow(): void {
    const { client, viewport } = this;
    effect(() => {
      viewport.locked.value = client.info.value.follow && (this.projector || !client.isHost.value);
    });
    effect(() => {
      const lead = client.lead.value;
      if (lead && viewport.locked.value && viewport.canvasSize.value) untracked(() => viewport.show(lead));
    });
  }
}
