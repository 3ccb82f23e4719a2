import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const INDEX = new URL("../node_modules/lucide-preact/dist/esm/lucide-preact.mjs", import.meta.url);

/** The file of each icon, under each of its names. */
function iconFiles(): Map<string, string> {
  const exports = [...readFileSync(INDEX, "utf8").matchAll(/export \{(.*)\} from '(\.\/icons\/.*)'/g)];
  return new Map(
    exports.flatMap(([, names = "", file = ""]) =>
      names.split(",").map((name) => [name.replace("default as", "").trim(), fileURLToPath(new URL(file, INDEX))]),
    ),
  );
}

/** Imports each icon from its own file. Through their index, every page would seem to `chunkName` to need them all. */
export function directIcons(): Plugin {
  const files = iconFiles();
  return {
    name: "direct-icons",
    apply: "build",
    transform: {
      filter: { code: "lucide-preact" },
      handler(code) {
        const direct = (imported: string) => {
          const [name = "", local = name] = imported.trim().split(" as ");
          const file = files.get(name) ?? this.error(`${name} is no icon`);
          return `import ${local} from ${JSON.stringify(file)};`;
        };
        return code.replace(/import \{([^}]+)\} from "lucide-preact";/g, (_, names: string) =>
          names.split(",").map(direct).join(" "),
        );
      },
    },
  };
}
