import { utilityProcess, type UtilityProcess } from "electron";
import { EventEmitter } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { nowMs } from "../clock";
import type { InputHub } from "./hub";
import type { CaptureMessage, Wants } from "./messages";

/** A process that lasts less than this, this many times in a row, is not going to work. */
const SHORT_LIFE_MS = 2000;
const MAX_SHORT_LIVES = 4;
/** A process that hangs in a driver must not hold up a recording for ever. */
const MAX_ANSWER_MS = 1000;

/** Starts, watches and restarts the process that reads the hardware. */
export class NativeCapture extends EventEmitter<{ message: [CaptureMessage]; restarted: [] }> {
  private child?: UtilityProcess;
  private wants: Wants = { mouse: false, eagerPads: false, wirelessSensors: false };
  private shortLives = 0;
  private lostAtMs?: number;
  /** One for each `Wants` that has not been obeyed yet, oldest first. */
  private waiting: (() => void)[] = [];

  constructor(
    private readonly hub: InputHub,
    private readonly sdlFolder: string,
  ) {
    super();
  }

  start(): void {
    const source = this.hub.addSource();
    const startedAtMs = nowMs();
    const child = utilityProcess.fork(join(__dirname, "capture.cjs"), [this.sdlFolder], {
      serviceName: "Feelbench capture",
      allowLoadingUnsignedLibraries: true,
    });
    this.child = child;
    void this.want({});
    child.on("message", (message: CaptureMessage) => {
      if (message.kind === "input") return message.parts.forEach(source.publish);
      if (message.kind === "obeyed") return this.waiting.shift()?.();
      if (message.kind === "pads" && this.lostAtMs !== undefined) {
        source.publish({
          kind: "gap",
          timeMs: this.lostAtMs,
          untilMs: nowMs(),
          reason: "the capture process was restarted",
        });
        this.lostAtMs = undefined;
        this.emit("restarted");
      }
      this.emit("message", message);
    });
    child.once("exit", () => {
      if (this.child !== child) return;
      this.child = undefined;
      for (const resolve of this.waiting.splice(0)) resolve();
      this.lostAtMs ??= nowMs();
      source.close();
      this.shortLives = nowMs() - startedAtMs < SHORT_LIFE_MS ? this.shortLives + 1 : 0;
      if (this.shortLives < MAX_SHORT_LIVES) return this.start();
      const failure = "the capture process keeps stopping";
      source.publish({ kind: "gap", timeMs: this.lostAtMs, untilMs: nowMs(), reason: failure });
      for (const kind of ["pads", "mouse"] as const) this.emit("message", { kind, failure });
    });
  }

  /** Resolves once the change is in force, or there is no process to obey it. */
  async want(change: Partial<Wants>): Promise<void> {
    this.wants = { ...this.wants, ...change };
    if (!this.child) return;
    this.child.postMessage(this.wants);
    await Promise.race([new Promise<void>((resolve) => this.waiting.push(resolve)), sleep(MAX_ANSWER_MS)]);
  }

  stop(): void {
    const { child } = this;
    this.child = undefined;
    child?.kill();
  }
}
