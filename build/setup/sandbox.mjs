// Chromium's sandbox needs either user namespaces or a helper that belongs to root. Ubuntu denies the first from 24.04
// on, and only an installed package has the second, so Electron aborts there before any of our code runs.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isRoot } from "./system.mjs";

const SET_USER_ID = 0o4000;

/**
 * Why this Electron cannot start its sandbox, and the cure. Undefined when nothing is known to stop it.
 * @param {string} executable
 */
export function sandboxProblem(executable) {
  if (process.platform !== "linux" || isRoot) return undefined;
  const helper = join(dirname(executable), "chrome-sandbox");
  const file = statSync(helper, { throwIfNoEntry: false });
  const isHelperReady = file?.uid === 0 && (file.mode & SET_USER_ID) !== 0;
  const areNamespacesDenied = spawnSync("unshare", ["--user", "--map-root-user", "true"]).status === 1;
  if (isHelperReady || !areNamespacesDenied) return undefined;
  return (
    "this system denies user namespaces, so Electron's sandbox needs its helper to belong to root. Run this once:\n" +
    `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`
  );
}
