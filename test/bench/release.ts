// The code of an earlier release, taken from this repository's history, to be measured beside today's.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../support/files";

export const RELEASE = "902c75e";

/** Unpacks the release, and returns its folder. It needs a clone with its history. */
export function unpackRelease(parent) {
  const folder = join(parent, RELEASE);
  mkdirSync(folder);
  const archive = execFileSync("git", ["archive", RELEASE], { cwd: root, maxBuffer: 2 ** 26 });
  execFileSync("tar", ["-x"], { cwd: folder, input: archive });
  return folder;
}

/** Builds an unpacked release with today's packages, and returns the script of its command line. */
export async function buildCommandLine(folder) {
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  const { bundle } = await import(pathToFileURL(join(folder, "build/bundle.mjs")).href);
  await bundle();
  return join(folder, "dist/cli.cjs");
}

/** Bundles `source`, whose imports are relative to `folder`, into `outfile`, and loads it. */
export function load(source, folder, outfile) {
  const loaders = [".h", ".c", ".md"].map((extension) => `--loader:${extension}=text`);
  const flags = [
    "--bundle",
    "--format=esm",
    "--platform=node",
    "--log-level=error",
    `--outfile=${outfile}`,
    ...loaders,
  ];
  const modules = join(root, "node_modules");
  const env = { ...process.env, NODE_PATH: modules };
  execFileSync(join(modules, ".bin/esbuild"), flags, { cwd: folder, env, input: source });
  return import(pathToFileURL(outfile).href);
}
