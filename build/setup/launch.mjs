import { spawn } from "node:child_process";
import { once } from "node:events";
import { ensureElectron } from "./electron.mjs";
import { sandboxProblem } from "./sandbox.mjs";
import { ensureSdl } from "./sdl.mjs";
import { isRoot, root, say } from "./system.mjs";

/** The program, arguments and environment that open the studio, fetching whatever that needs. */
export async function studioCommand() {
  const [{ executable }, folder] = [await ensureElectron(), await ensureSdl()];
  return {
    executable,
    // Chromium refuses to start its sandbox as root.
    args: [root, ...(isRoot ? ["--no-sandbox"] : [])],
    env: folder ? { FEELBENCH_SDL_DIR: folder } : {},
  };
}

/**
 * Runs a program in the foreground, passing on a request to stop, and returns its exit code.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<number>}
 */
export async function foreground(program, args, env) {
  const child = spawn(program, args, { stdio: "inherit", env });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  return code ?? 1;
}

/** @param {string[]} extra Files to open, and Chromium's flags. */
export async function openStudio(extra) {
  const { executable, args, env } = await studioCommand();
  // Editors built on Electron leave this set in their terminals, where it would start plain Node.
  const inherited = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const code = await foreground(executable, [...args, ...extra], { ...env, ...inherited });
  const problem = code === 0 ? undefined : sandboxProblem(executable);
  if (problem) say(problem);
  return code;
}
