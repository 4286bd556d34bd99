import { utilityProcess, type UtilityProcess } from "electron";
import { once } from "node:events";
import { join } from "node:path";
import type { Reply } from "../../shared/ipc";
import type { Tasks } from "./process";

/** Runs tasks in order in a process of their own, which starts on first use and again if it dies. */
export class JobProcess {
  /** Of the process that was started last, which may have ended. */
  lastPid?: number;
  private child?: UtilityProcess;
  private readonly waiting: ((reply: Reply<unknown>) => void)[] = [];

  constructor(private readonly onProgress?: (share: number) => void) {}

  run<N extends keyof Tasks>(name: N, ...args: Parameters<Tasks[N]>): Promise<ReturnType<Tasks[N]>> {
    (this.child ??= this.start()).postMessage({ name, args });
    return new Promise((resolve, reject) => {
      this.waiting.push((reply) =>
        "error" in reply ? reject(new Error(reply.error)) : resolve(reply.value as ReturnType<Tasks[N]>),
      );
    });
  }

  /** Tasks that have not finished fail. */
  async stop(): Promise<void> {
    const { child } = this;
    if (!child) return;
    const exited = once(child, "exit");
    if (!child.kill()) child.once("spawn", () => child.kill());
    await exited;
  }

  private start(): UtilityProcess {
    const child = utilityProcess.fork(join(__dirname, "job.cjs"), [], { serviceName: "Feelbench files" });
    child.once("spawn", () => (this.lastPid = child.pid));
    child.on("message", (message: Reply<unknown> | { share: number }) => {
      if ("share" in message) this.onProgress?.(message.share);
      else this.waiting.shift()?.(message);
    });
    child.once("exit", () => {
      this.child = undefined;
      for (const answer of this.waiting.splice(0)) answer({ error: "the process that does file work stopped" });
    });
    return child;
  }
}
