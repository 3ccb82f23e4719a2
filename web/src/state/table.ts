import { signal } from "@preact/signals";
import { toRle } from "../life/rle";
import { api, type CatalogueEntry, type ServerInfo } from "../net/api";
import { roomPath, shareBase, type Visit } from "../net/links";
import { Toolbox } from "../tools/toolbox";
import { Controls } from "./controls";
import { Director } from "./director";
import { Editor } from "./editor";
import { Exporter } from "./exporter";
import { attempt } from "./feedback";
import { Forecaster } from "./forecaster";
import { History } from "./history";
import { importStamp, misfit } from "./importer";
import { narrate } from "./narrator";
import { Presence } from "./presence";
import { asName, enter } from "./rooms";
import type { Session } from "./session";
import { TimelineFeed } from "./timeline";
import { UndoStack } from "./undo";
import { Viewport } from "./viewport";

export type DialogName = "invite" | "players" | "host" | "catalogue" | "open" | "export" | "menu" | "keys";

/** Everything that one tab has in front of it in a room, wired together. */
export class Table {
  readonly undoStack = new UndoStack();
  readonly dialog = signal<DialogName | undefined>(undefined);
  readonly server = signal<ServerInfo | undefined>(undefined);
  readonly viewport: Viewport;
  readonly director: Director;
  readonly editor: Editor;
  readonly controls: Controls;
  readonly timeline: TimelineFeed;
  readonly history: History;
  readonly presence: Presence;
  readonly exporter: Exporter;
  readonly toolbox: Toolbox;
  readonly forecaster: Forecaster;

  constructor(
    readonly session: Session,
    visit: Visit,
  ) {
    this.viewport = new Viewport(session.world);
    this.director = new Director(session, this.viewport, visit.as === "projector");
    this.editor = new Editor(session, this.undoStack);
    this.controls = new Controls(session, this.viewport, this.editor, this.undoStack);
    this.timeline = new TimelineFeed(session);
    this.history = new History(session, this.viewport, this.timeline);
    this.presence = new Presence(session);
    this.exporter = new Exporter(session, this.history);
    this.toolbox = new Toolbox(this);
    this.forecaster = new Forecaster(session, this.editor, this.toolbox.ghost);
    narrate(session);

    attempt(async () => {
      this.server.value = await api.server();
    });
    if (visit.moment) this.history.seek(visit.moment, visit.replay);
    if (visit.bot && session.isHost.value && session.phase.value === "waiting") {
      session.send({ type: "addBot", level: visit.bot });
      session.send({ type: "ready" });
    }
  }

  show(dialog: DialogName | undefined): void {
    this.dialog.value = dialog;
  }

  /** A link to this room that works from another machine. */
  link(visit?: Visit): string {
    return shareBase(new URL(location.href), this.server.value) + roomPath(this.session.id, visit);
  }

  /** Makes a stamp of a pattern file, or of text. Resolves to whether it did. */
  async open(source: Blob | string): Promise<boolean> {
    const copied = this.exporter.copied.value;
    const isOwnCopy = typeof source === "string" && source.replaceAll("\r", "") === copied?.text;
    const stamp =
      isOwnCopy && copied.pattern.cells.length <= this.session.welcome.value.limits.cells && this.session.mayDraw.value
        ? { name: "Copied cells", pattern: copied.pattern }
        : await importStamp(typeof source === "string" ? new Blob([source]) : source, this.session);
    if (stamp) this.toolbox.pickStamp(stamp);
    return stamp !== undefined;
  }

  /** Takes up a catalogue pattern. One that does not suit this room gets the same offer as a file. */
  pick(entry: CatalogueEntry): void {
    const pattern = { ...entry, rule: "B3/S23" };
    if (misfit(pattern, this.session)) this.open(`#N ${entry.name}\n${toRle(entry, pattern.rule)}`);
    else this.toolbox.pickStamp({ name: entry.name, pattern });
  }

  /** Makes a new room from the board on screen. */
  async fork(): Promise<void> {
    const { generation, edit } = this.history.shown.value.frame.value;
    const name = asName(`Fork of ${this.session.room.value.name}`);
    await attempt(async () => enter(await api.fork(this.session.id, { generation, edit, name })));
  }
}
