import { effect, signal } from "@preact/signals";
import { framedArea } from "../camera/camera";
import { CameraController } from "../camera/camera-controller";
import { Viewport } from "../camera/viewport";
import { Chat } from "../client/chat";
import { Ghosts } from "../client/ghosts";
import { Presence } from "../client/presence";
import type { RoomClient } from "../client/room-client";
import { ask, attempt, toast } from "../common/feedback";
import { type Aids, ALL_AIDS, without } from "../editing/aids";
import { BoardCommands } from "../editing/board-commands";
import { Editor } from "../editing/editor";
import { whyTooLarge } from "../editing/fit";
import { Forecaster } from "../editing/forecaster";
import { KeptStamps } from "../editing/kept-stamps";
import type { Stamp } from "../editing/stamps";
import { TakeBackOffer } from "../editing/take-back-offer";
import { Undo } from "../editing/undo";
import { Exporter } from "../files/exporter";
import { importStamp, whyUnsuitable } from "../files/importer";
import { Playback } from "../history/playback";
import { TimelineFeed } from "../history/timeline-feed";
import { toRle } from "../life/rle";
import { api, type Caption, type CatalogueEntry, type ServerInfo } from "../net/api";
import { type LinkOptions, roomPath, shareLink } from "../net/links";
import { asName, enterAsHost } from "../net/new-room";
import type { MomentQuery } from "../protocol/room";
import { isPuzzleFile, openPuzzleFile } from "../puzzles/puzzle-file";
import { Toolbox } from "../tools/toolbox";
import { keepAddressCurrent } from "./address";
import { announceChanges } from "./announcements";
import type { Embedding } from "./embedding";
import { EscapeGuard } from "./keyboard/escape-guard";
import { focusBoardAfterDialogs } from "./keyboard/focus";
import type { Mode } from "./mode";

export type DialogName =
  | "invite"
  | "players"
  | "chat"
  | "host"
  | "changeRule"
  | "catalogue"
  | "open"
  | "export"
  | "gif"
  | "report"
  | "caption"
  | "identify"
  | "changes"
  | "goTo"
  | "menu"
  | "rules"
  | "keys"
  | "keptStamps"
  | "takeBack";

const OPEN_PUZZLE = { title: "Open this puzzle?", text: "It opens in a room of its own.", choices: ["Open"] };
const CATALOGUE_DIALOGS: readonly DialogName[] = ["catalogue", "open", "keptStamps"];

/** Wires together the parts of one tab's page for a room. Components get it from `useRoom`. */
export class RoomContext {
  readonly keptStamps = new KeptStamps();
  readonly escapeGuard = new EscapeGuard();
  /** The player whose edits the host's dialog opens on. */
  readonly playerInQuestion = signal<string | undefined>(undefined);
  readonly dialog = signal<DialogName | undefined>(undefined);
  readonly server = signal<ServerInfo | undefined>(undefined);
  /** That of the file which the room was made from, if it says more than a name. */
  readonly caption = signal<Caption | undefined>(undefined);
  readonly aids: Aids;
  readonly mode: Mode;
  readonly viewport: Viewport;
  readonly cameraController: CameraController;
  readonly undo: Undo;
  readonly takeBackOffer: TakeBackOffer;
  readonly editor: Editor;
  readonly boardCommands: BoardCommands;
  readonly timeline: TimelineFeed;
  readonly playback: Playback;
  readonly presence: Presence;
  readonly exporter: Exporter;
  readonly toolbox: Toolbox;
  readonly forecaster: Forecaster;
  readonly ghosts: Ghosts;
  readonly chat: Chat;

  constructor(
    readonly client: RoomClient<Mode>,
    options: LinkOptions,
    readonly embedding?: Embedding,
  ) {
    this.aids = without(embedding?.aids ?? ALL_AIDS, client.mode.withholds);
    this.mode = client.mode;
    this.viewport = new Viewport(client.world);
    this.undo = new Undo(client);
    this.takeBackOffer = new TakeBackOffer(client, this.undo);
    this.editor = new Editor(client, this.undo);
    this.boardCommands = new BoardCommands(client, this.viewport, this.undo);
    this.timeline = new TimelineFeed(client);
    this.playback = new Playback(client, this.viewport, this.timeline);
    this.cameraController = new CameraController(
      client,
      this.viewport,
      this.playback,
      options.as === "projector",
      options.view,
    );
    this.presence = new Presence(client);
    this.exporter = new Exporter(client, this.playback, this.undo);
    this.toolbox = new Toolbox(this);
    this.forecaster = new Forecaster(client, this.editor, this.toolbox.stampCells, this.aids.forecast);
    this.ghosts = new Ghosts(client, this.toolbox.ghost);
    this.chat = new Chat(client);
    announceChanges(client, { namesTab: !embedding });
    this.mode.attach(this, options);

    attempt(async () => {
      this.server.value = await api.server();
    });
    attempt(async () => {
      const caption = await api.caption(client.id);
      if (caption.author || caption.comments.length > 0) this.caption.value = caption;
    });
    if (options.moment) this.playback.seek(options.moment, options.replay);
    if (!embedding) keepAddressCurrent(this, options.as);
    effect(() => {
      const dialog = this.dialog.value;
      if (dialog && CATALOGUE_DIALOGS.includes(dialog) && !this.aids.catalogue.value) this.show(undefined);
    });
  }

  show(dialog: DialogName | undefined): void {
    this.dialog.value = dialog;
  }

  /** A link to this room that works from another machine. */
  link(options?: LinkOptions): string {
    return shareLink(roomPath(this.client.id, options), this.server.value);
  }

  /** What a link needs to show another screen the past as this one does. Nothing while the board is live. */
  shownMoment(): Pick<LinkOptions, "moment" | "view"> {
    const moment = this.playback.moment.value;
    const { camera, canvasSize } = this.viewport;
    return moment ? { moment, view: framedArea(camera.value, canvasSize.value) } : {};
  }

  /** Undoes or redoes on the live board, and shows that board. */
  go(direction: "undo" | "redo"): void {
    this.playback.goLive();
    this.undo.go(direction);
  }

  /** Puts a stamp in the player's hand, unless it could be placed nowhere. Returns whether it did. */
  takeUp(stamp: Stamp): boolean {
    const tooLarge = whyTooLarge(stamp.pattern, this.client);
    if (tooLarge) toast(tooLarge, "error");
    else {
      this.toolbox.pickStamp(stamp);
      focusBoardAfterDialogs();
    }
    return !tooLarge;
  }

  /** Adds the selection, or else the stamp in hand, to the player's own stamps. */
  async keep(): Promise<void> {
    const { select, stamp, name } = this.toolbox;
    const selection = select.selection.value;
    if (selection) {
      const pattern = await attempt(() => this.exporter.patternIn(selection));
      if (pattern) this.keptStamps.keep({ name: `Stamp ${pattern.width}×${pattern.height}`, pattern });
    } else if (name.value === "stamp") this.keptStamps.keep(stamp.stamp.value);
    else toast("Select some cells or pick up a pattern first.");
  }

  /** Makes a stamp of a pattern file, or of text. Resolves to whether it did. */
  async open(source: Blob | string): Promise<boolean> {
    const copied = this.exporter.copied.value;
    const isOwnCopy = typeof source === "string" && source.replaceAll("\r", "") === copied?.text;
    if (isOwnCopy && copied.pattern.cells.length <= this.client.welcome.value.limits.cells && this.client.mayDraw.value)
      return this.takeUp({ name: "Copied cells", pattern: copied.pattern });
    const file = typeof source === "string" ? new Blob([source]) : source;
    if (!this.embedding && (await isPuzzleFile(file))) {
      if (await ask(OPEN_PUZZLE)) await openPuzzleFile(file);
      return false;
    }
    if (!this.aids.catalogue.value) {
      toast("Ready-made patterns are switched off for now.", "error");
      return false;
    }
    const stamp = await importStamp(file, this.client, { offersRoom: !this.embedding });
    return stamp !== undefined && this.takeUp(stamp);
  }

  /** Makes a stamp of a catalogue pattern. If it does not suit this room, the player is offered a new room for it. */
  pick(entry: CatalogueEntry): void {
    const pattern = { ...entry, rule: "B3/S23" };
    const caption = `#N ${entry.name}\n#O ${entry.discoverer ?? ""}\n#C ${entry.description}`;
    if (whyUnsuitable(pattern, this.client)) this.open(`${caption}\n${toRle(entry, pattern.rule)}`);
    else this.takeUp({ name: entry.name, pattern });
  }

  /** Makes a new room from the past moment that is asked for, or else from the live board. */
  async fork(): Promise<void> {
    const live = this.client.live.frame.value;
    // Before its first frame the page knows no moment, and the server takes the newest.
    const { generation, edit }: Partial<MomentQuery> = this.playback.moment.value ?? (live.seq < 0 ? {} : live);
    const name = asName(`Fork of ${this.client.info.value.name}`);
    await attempt(async () => enterAsHost(await api.fork(this.client.id, { generation, edit, name })));
  }
}
