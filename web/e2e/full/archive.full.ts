import { execFileSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { eventually, GLIDER_RLE, SMALL, SMALL_ROOM } from "../support/fixtures";
import { findProgram, requirePrograms } from "../support/programs";
import { Server } from "../support/server";

const DIST = fileURLToPath(new URL("../../../scripts/dist", import.meta.url));
/** All that the launcher may use of the system. */
const SYSTEM_PROGRAMS = ["bash", "dirname", "readlink", "grep", "mv", "rm", "touch"];

const NOBODY = 65534;
const RUN = ["run", "-", "--generations", "1103", "--population"];
const R_PENTOMINO = "b2o$2o$bo!";

let folder: string;
let lib: string;
let petri: [string, ...string[]];
let server: Server;

/** Each test has a tmux server of its own, since the last one may still be ending. */
function tmux(...words: string[]): string {
  const socket = `socket-${test.info().line}`;
  return execFileSync("tmux", ["-u", "-S", socket, "-f", "/dev/null", ...words], { cwd: folder, encoding: "utf8" });
}

test.beforeAll(async () => {
  test.setTimeout(600_000);
  folder = mkdtempSync(join(tmpdir(), "petri archive "));
  const archive = execFileSync(DIST, [folder], { encoding: "utf8" }).trim();
  execFileSync("tar", ["-xzf", archive, "-C", folder]);
  rmSync(archive);
  const [home = ""] = readdirSync(folder);
  lib = join(folder, home, "lib");
  const bin = join(folder, "bin");
  mkdirSync(bin);
  for (const name of SYSTEM_PROGRAMS) symlinkSync(findProgram(name) ?? name, join(bin, name));
  symlinkSync(join("..", home, "petri"), join(bin, "petri"));
  petri = ["env", "-i", `PATH=${bin}`, `HOME=${folder}`, "TERM=xterm-256color", "petri"];
  server = new Server([]);
  server.program = petri;
  await server.start();
});

test.afterAll(async () => {
  await server?.dispose();
  rmSync(folder, { recursive: true });
});

test("with no Java on the PATH, the archive serves the page, rooms, pictures and metrics", async () => {
  const { id } = await server.createRoom({ ...SMALL_ROOM, rle: GLIDER_RLE });
  const page = await (await fetch(`${server.url}/r/${id}`)).text();
  const assets = page.match(/assets\/[\w.-]+/g) ?? [];
  const pictures = ["picture.png", "animation.gif"].map((name) => `api/rooms/${id}/${name}`);

  expect(assets).not.toEqual([]);
  for (const path of [...assets, ...pictures, "metrics", "readyz"])
    expect((await fetch(`${server.url}/${path}`)).status, path).toBe(200);
  expect(await server.cells(id, SMALL)).toHaveLength(5);
  expect(server.printed.join("\n")).not.toContain("-XX:");
});

test("it runs a pattern, also from the classes that the first run saves", () => {
  const [command, ...words] = [...petri, ...RUN];
  const run = () => execFileSync(command, words, { input: R_PENTOMINO, encoding: "utf8" });

  expect([run(), run()]).toEqual(["116\n", "116\n"]);
});

test("a collector that the user has chosen stands", () => {
  for (const variable of ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"]) {
    const words = [...petri.slice(1, -1), `${variable}=-XX:+UseSerialGC`, "petri", ...RUN];
    expect(execFileSync("env", words, { input: R_PENTOMINO, encoding: "utf8", stdio: "pipe" }), variable).toBe("116\n");
  }
});

test("in an ordinary user's terminal, it replaces saved classes that are old and read-only without asking", async () => {
  // Root may write to any file, and so is never asked.
  const isRoot = process.getuid?.() === 0;
  requirePrograms("tmux", ...(isRoot ? ["setpriv"] : []));
  const asUser = isRoot ? ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"] : [];
  if (isRoot) {
    chmodSync(folder, 0o755);
    chownSync(lib, NOBODY, NOBODY);
  }
  const classes = join(lib, "petri-run.jsa");
  rmSync(classes, { force: true });
  writeFileSync(classes, "", { mode: 0o444 });
  utimesSync(classes, 0, 0);
  writeFileSync(join(folder, "r.rle"), R_PENTOMINO);

  const run = [...asUser, ...petri, ...RUN.map((word) => (word === "-" ? "r.rle" : word))];
  // The pane must outlast the run.
  tmux("new-session", "-d", "sh", "-c", '"$@"; read -r _', "sh", ...run);
  try {
    await eventually(async () => tmux("capture-pane", "-p")).toContain("116");
    expect(statSync(classes).mtimeMs).toBeGreaterThan(0);
  } finally {
    tmux("kill-server");
  }
});

test("it plays in a terminal", async () => {
  requirePrograms("tmux");
  const { id } = await server.createRoom(SMALL_ROOM);
  tmux("new-session", "-d", "-x", "100", "-y", "30", ...petri, "play", `${server.url}/r/${id}`);
  try {
    await eventually(async () => tmux("capture-pane", "-p")).toContain("Pop 0");
    tmux("send-keys", "Space");
    await eventually(() => server.cells(id, SMALL)).toHaveLength(1);
  } finally {
    tmux("kill-server");
  }
});
