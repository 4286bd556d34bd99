import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./system.mjs";

export const HAS_CONDA_PACKAGES = process.platform === "linux" && process.arch === "x64";

/** @typedef {{spec: string, sha256: string}} Pinned */

/** @param {Pinned} pinned */
function addressOf({ spec, sha256 }) {
  const found = JSON.parse(run("micromamba", ["search", "-c", "conda-forge", spec, "--json"])).result.pkgs[0];
  if (found?.sha256 !== sha256) throw new Error(`conda-forge has no ${spec} with the pinned checksum`);
  // micromamba checks the download against the checksum after the `#`.
  return `${found.url}#${sha256}`;
}

/**
 * Unpacks exactly these linux-64 packages, without their dependencies, and returns the prefix that holds them.
 * @param {Pinned[]} packages
 * @param {string} scratch
 */
export function unpackFromCondaForge(packages, scratch) {
  if (!HAS_CONDA_PACKAGES) throw new Error("conda-forge is used on Linux x64 only");
  const list = join(scratch, "packages.txt");
  const prefix = join(scratch, "prefix");
  writeFileSync(list, ["@EXPLICIT", ...packages.map(addressOf), ""].join("\n"));
  run("micromamba", ["create", "-y", "-p", prefix, "-f", list]);
  return prefix;
}

/**
 * A package's licence texts are not put in the prefix. They stay in micromamba's cache, which the prefix names.
 * @param {string} prefix
 * @param {string} name
 */
export function licenceFolder(prefix, name) {
  const records = join(prefix, "conda-meta");
  const record = readdirSync(records).find((file) => file.startsWith(`${name}-`));
  if (!record) throw new Error(`${name} was not unpacked`);
  return join(JSON.parse(readFileSync(join(records, record), "utf8")).extracted_package_dir, "info/licenses");
}
