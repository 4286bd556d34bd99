// Exports tuning.json into feelbench/, and serves the game. With --release it is built without the link.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const folder = fileURLToPath(new URL(".", import.meta.url));
const exporting = ["export", "--tuning", "tuning.json", "--target", "ts", "--out", "feelbench", "--force"];
execFileSync(process.execPath, ["../../../build/cli.mjs", ...exporting], { cwd: folder, stdio: [0, "ignore", 2] });

// Only now, since in a fresh checkout the command above installs it.
const { context } = await import("esbuild");
const bundler = await context({
  absWorkingDir: folder,
  entryPoints: ["game.ts"],
  outfile: "game.js",
  bundle: true,
  minifySyntax: true,
  write: false,
  define: {
    DEBUG: String(!process.argv.includes("--release")),
    LINK_PORT: process.env.FEELBENCH_LINK_PORT ?? "undefined",
  },
});
const { port } = await bundler.serve({ host: "127.0.0.1", port: Number(process.env.PORT ?? 0), servedir: folder });
console.log(`Open http://127.0.0.1:${port}/`);
