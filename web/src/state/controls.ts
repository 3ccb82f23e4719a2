import { onBoard } from "../camera/coverage";
import { type Area, centreOf } from "../life/geometry";
import type { Activity, Command } from "../protocol/messages";
import { type Moment, total } from "../protocol/room";
import type { Editor } from "./editor";
import { ask } from "./feedback";
import type { Session } from "./session";
import type { UndoStack } from "./undo";
import type { Viewport } from "./viewport";
import { count } from "./words";

/** Generations a second. */
export const RATES = [0.2, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 60, 120, 250, 500, 1000];
export const BUTTON_SCATTER_PERCENT = 30;
/** A plane has no whole board, so a scatter fills at most this much of the screen. */
const PLANE_SCATTER_SIDE = 256;
const DEEDS = { clear: "cleared the board", scatter: "scattered cells", restore: "restored an earlier board" };

/** The commands that act on the whole room, with the question before them and the undo after. */
export class Controls {
  constructor(
    private readonly session: Session,
    private readonly viewport: Viewport,
    private readonly editor: Editor,
    private readonly undoStack: UndoStack,
  ) {
    session.listen((message) => message.type === "activity" && this.offerToUndo(message));
  }

  private get advancing(): boolean {
    return this.session.running.value || this.session.room.value.stepping;
  }

  toggleRunning(): void {
    this.session.send({ type: this.advancing ? "pause" : "run" });
  }

  step(): void {
    if (this.advancing) this.session.send({ type: "pause" });
    this.session.send({ type: "step" });
  }

  async clear({ pause = false } = {}): Promise<void> {
    if (!(await this.confirm("Clear"))) return;
    if (pause && this.advancing) this.session.send({ type: "pause" });
    if (!this.isEmpty()) await this.sweep({ type: "clear" }, `You ${DEEDS.clear}.`);
  }

  async scatter(percent: number, selection?: Area): Promise<void> {
    if (!(await this.confirm("Scatter"))) return;
    const { world } = this.session;
    const area = selection ?? (world.topology === "plane" ? this.middleOfScreen() : undefined);
    await this.sweep({ type: "scatter", percent, ...(area && onBoard(world, area)) }, `You ${DEEDS.scatter}.`);
  }

  restore(moment: Moment): Promise<boolean> {
    return this.sweep({ type: "restore", ...moment }, `You ${DEEDS.restore}.`);
  }

  /** Sends an edit that has no list of cells, so that only restoring the board before it undoes it. */
  async sweep(command: Command, deed: string): Promise<boolean> {
    const answer = await this.session.send(command);
    if (answer.ok && answer.moment && this.session.maySweep.value) {
      const after = answer.moment;
      this.undoStack.pushWithOffer(deed, {
        undo: () => this.session.send({ type: "restore", ...after, edit: after.edit - 1 }),
        redo: () => this.session.send({ type: "restore", ...after }),
        applies: this.editor.whileStill(),
      });
    }
    return answer.ok;
  }

  private offerToUndo({ player, action, before }: Activity): void {
    const { session } = this;
    if (action === "place" || player === session.me.value.id || !session.maySweep.value) return;
    this.undoStack.pushWithOffer(`${session.player(player)?.name ?? "Someone"} ${DEEDS[action]}.`, {
      undo: () => session.send({ type: "restore", ...before }),
      redo: () => {},
      applies: () => false,
    });
  }

  private isEmpty(): boolean {
    return total(this.session.live.frame.value.population) === 0 && this.editor.pending.value.length === 0;
  }

  private async confirm(verb: string): Promise<boolean> {
    const others = this.session.others.value.length;
    if (others === 0 || this.isEmpty() || !this.session.maySweep.value) return true;
    const text = `You share this board with ${count(others, "other player")}. You can undo it afterwards.`;
    return (await ask({ title: `${verb} the board?`, text, choices: [verb] })) !== undefined;
  }

  private middleOfScreen(): Area {
    const visible = this.viewport.visible.value;
    const [width, height] = [Math.min(visible.width, PLANE_SCATTER_SIDE), Math.min(visible.height, PLANE_SCATTER_SIDE)];
    const { x, y } = centreOf(visible);
    return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
  }
}
