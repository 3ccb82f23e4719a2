import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Board } from "../../src/life/board";
import type { Area } from "../../src/life/geometry";
import type { HostedRoom, NewRoom } from "../../src/net/api";
import { applyFrame, NO_FRAME, splitFrames } from "../../src/protocol/frame";
import type { RoomInfo } from "../../src/protocol/generated";
import { worldOf } from "../../src/protocol/room";

const JAR = fileURLToPath(new URL("../../../server/target/petri.jar", import.meta.url));

/** One round that is soon over, with time to plan on a busy machine. */
const QUICK_MATCH = { rounds: 1, planSeconds: 600, generations: 120, rate: 120 };

/** With a plane that a test can fill quickly. */
const TEST_LIMITS: readonly string[] = ["--no-rate-limits", "--max-plane-tiles", "4096"];

export type RoomSettings = NewRoom & { rle?: string };

/** The built jar, on a free port and a data folder of its own. */
export class Server {
  port = 0;
  /** The flags that change limits. They hold from the next start. */
  limits = TEST_LIMITS;
  /** The command that runs Petri. It holds from the next start. */
  program: readonly string[];
  /** What it has printed on standard output. */
  readonly printed: string[] = [];
  private readonly data = mkdtempSync(join(tmpdir(), "petri-e2e-"));
  private process: ChildProcess | undefined;

  /** `path` is that of the `--public-url` among the flags. */
  constructor(
    javaOptions: readonly string[],
    private readonly flags: readonly string[] = [],
    private readonly path = "",
  ) {
    this.program = ["java", ...javaOptions, "-jar", JAR];
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}${this.path}`;
  }

  /** Starts on the same port and data as before, if it has run before. */
  async start(): Promise<void> {
    const flags = [
      "--port",
      String(this.port),
      "--data",
      this.data,
      ...this.limits,
      "--quick-match",
      JSON.stringify(QUICK_MATCH),
      ...this.flags,
    ];
    const [command = "", ...words] = [...this.program, "serve", ...flags];
    const java = spawn(command, words, { stdio: ["ignore", "pipe", "inherit"] });
    this.process = java;
    this.port = await new Promise((resolve, reject) => {
      java.once("error", reject);
      java.once("exit", (code) => reject(new Error(`The server exited with ${code}. Is ${JAR} built?`)));
      createInterface(java.stdout).on("line", (line) => {
        this.printed.push(line);
        const port = /http:\/\/[^\s:]+:(\d+)/.exec(line)?.[1];
        if (port) resolve(Number(port));
      });
    });
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, "exit");
  }

  /** Stops, overwrites a text wherever the database has it, and starts again. */
  async damage(text: string): Promise<void> {
    await this.kill("SIGTERM");
    const file = join(this.data, "petri.db");
    writeFileSync(file, readFileSync(file, "latin1").replaceAll(text, "?".repeat(text.length)), "latin1");
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }

  /** `rle` starts the room with that pattern in its middle. */
  async createRoom({ rle, ...settings }: RoomSettings = {}): Promise<HostedRoom> {
    const upload: { handle?: string } = rle ? await (await this.request("uploads", rle)).json() : {};
    return (await this.request("rooms", JSON.stringify({ ...settings, pattern: upload.handle }))).json();
  }

  async room(id: string): Promise<RoomInfo> {
    return (await this.request(`rooms/${id}`)).json();
  }

  /** The live cells of an area, as `x,y,colour` in reading order. */
  async cells(id: string, area: Area): Promise<string[]> {
    const board = new Board(worldOf(await this.room(id)));
    const bytes = new Uint8Array(await (await this.request(`rooms/${id}/frames`)).arrayBuffer());
    for (const frame of splitFrames(bytes)) applyFrame(frame, board, NO_FRAME);
    return board.cellsIn(area).map(([x, y, colour]) => `${area.x + x},${area.y + y},${colour}`);
  }

  async metric(name: string): Promise<number> {
    const lines = (await (await fetch(`${this.url}/metrics`)).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`${name} `))?.split(" ")[1]);
  }

  private async request(path: string, body?: string): Promise<Response> {
    const response = await fetch(`${this.url}/api/${path}`, { method: body ? "POST" : "GET", body });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  }
}
