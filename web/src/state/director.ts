import { computed, effect, untracked } from "@preact/signals";
import { framing } from "../camera/camera";
import { onBoard, viewFor } from "../camera/coverage";
import { type Area, covers, grow, wholeBoard } from "../life/geometry";
import { throttle, when } from "./pacing";
import { compact, touchScreen } from "./preferences";
import type { Session } from "./session";
import type { Viewport } from "./viewport";

const PLANE_OPENING: Area = { x: -40, y: -40, width: 81, height: 81 };
/** CSS pixels a cell. */
const FINGER_ZOOM = 16;
const POINTER_ZOOM = 5;
const CLOSEST_FIT = 24;

/** Points the camera where the room calls for it, and tells the server what is on screen. */
export class Director {
  constructor(
    private readonly session: Session,
    private readonly viewport: Viewport,
    private readonly projector: boolean,
  ) {
    when(viewport.measured).then(() => {
      this.open();
      this.subscribe();
      this.frameMatch();
      this.lead();
      this.follow();
    });
  }

  /** Shows every live cell, or the opening view of an empty board. */
  fit(): void {
    if (this.viewport.locked.peek()) return;
    const bounds = this.session.overview.peek()?.bounds;
    if (!bounds || this.session.phase.peek()) this.viewport.frame(this.wholeWorld());
    else this.viewport.frame(grow(bounds, Math.max(bounds.width, bounds.height) / 25), { maxZoom: CLOSEST_FIT });
  }

  private wholeWorld(): Area {
    const { world } = this.session;
    return world.topology === "plane"
      ? PLANE_OPENING
      : grow(wholeBoard(world), Math.min(world.width, world.height) / 50);
  }

  /** An empty board opens close enough to draw on, and one in use opens on its pattern. */
  private async open(): Promise<void> {
    const { session, viewport } = this;
    const isPlane = session.world.topology === "plane";
    const drawable = touchScreen.peek() ? FINGER_ZOOM : POINTER_ZOOM;
    const inUse = session.room.peek().population > 0;
    const showsWhole = isPlane || inUse || this.projector || session.phase.peek();
    viewport.frame(this.wholeWorld(), { glide: false, minZoom: showsWhole ? 0 : drawable });
    if (!inUse || this.projector || session.phase.peek()) return;

    const opening = viewport.camera.peek();
    const { bounds } = await when(session.overview);
    if (!bounds || viewport.camera.peek() !== opening) return;
    const outOfSight = !covers(session.world, viewport.visible.peek(), bounds);
    const needlesslyTiny = opening.zoom < drawable && framing(bounds, viewport.screen.peek()).zoom > 1.2 * opening.zoom;
    if (isPlane ? outOfSight : needlesslyTiny) this.fit();
  }

  private subscribe(): void {
    const { session, viewport } = this;
    const update = throttle(120, (visible: Area) => {
      const view = viewFor(session.world, visible, session.view);
      if (view === session.view) return;
      session.view = view;
      session.connection.tell({ type: "view", ...view });
    });
    viewport.visible.subscribe(update);
    // The view may have changed between the hello and its welcome.
    session.welcome.subscribe(() => session.connection.tell({ type: "view", ...session.view }));
  }

  /** A small screen plans in close-up and watches the round from afar. */
  private frameMatch(): void {
    const { session, viewport } = this;
    if (!session.phase.peek()) return;
    const closeUp = computed(() => compact.value && session.phase.value === "planning" && !!session.home.value);
    effect(() => {
      const home = closeUp.value ? session.home.peek() : undefined;
      if (viewport.screen.value) untracked(() => viewport.frame(home ? this.lineOfAttack(home) : this.wholeWorld()));
    });
  }

  /** From a home to the near edge of the next one. */
  private lineOfAttack(home: Area): Area {
    const { world, homes } = this.session;
    return grow({ ...home, width: world.width / homes.peek().length + home.width / 4 }, 1);
  }

  private lead(): void {
    const { session, viewport } = this;
    const send = throttle(150, (visible: Area) => {
      const { x, y } = onBoard(session.world, visible);
      session.connection.tell({ type: "lead", ...visible, ...(session.world.topology === "torus" && { x, y }) });
    });
    const leading = computed(() => session.room.value.follow && session.isHost.value && !this.projector);
    effect(() => {
      if (leading.value && session.connection.online.value) send(viewport.visible.value);
    });
  }

  private follow(): void {
    const { session, viewport } = this;
    effect(() => {
      viewport.locked.value = session.room.value.follow && (this.projector || !session.isHost.value);
    });
    effect(() => {
      const lead = session.lead.value;
      if (lead && viewport.locked.value && viewport.screen.value) untracked(() => viewport.frame(lead));
    });
  }
}
