import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** A copy of the build's own files, with no sources. */
let project: string;

function maven(words: string[], variables: object = {}): string {
  const env = { ...process.env, MAVEN_OPTS: "", ...variables };
  return execFileSync("mvn", ["--batch-mode", ...words], { cwd: project, env, encoding: "utf8", stdio: "pipe" });
}

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "petri-build-"));
  for (const path of [".mvn", "pom.xml", "server/pom.xml"])
    cpSync(join(ROOT, path), join(project, path), { recursive: true });
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("Maven starts with a collector that the user has chosen", () => {
  for (const variable of ["JAVA_TOOL_OPTIONS", "MAVEN_OPTS"])
    expect(maven(["--version"], { [variable]: "-XX:+UseG1GC" }), variable).toContain("Apache Maven");
});

test("a build that ends before the libraries are added leaves no jar that a launcher would start", () => {
  maven(["--file", "server", "jar:jar"]);

  const jars = readdirSync(join(project, "server/target")).filter((name) => name.endsWith(".jar"));
  expect(jars).toHaveLength(1);
  expect(jars).not.toContain("petri.jar");
});
