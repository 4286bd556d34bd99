// One player of a running game, at the other end of a connection: it is sent tunings, and its reports are checked.
import { EventEmitter } from "node:events";
import type { WebSocket } from "ws";
import { isSame } from "../../shared/equal";
import { InputError, quoted } from "../../shared/errors";
import { type Frame, parseFrame } from "../../shared/link/frame";
import { OutputCheck } from "../../shared/link/output-check";
import { type GameMessage, type GameState, LIMITS, parseMessage, PROTOCOL_VERSION } from "../../shared/link/protocol";
import type { GameStatus } from "../../shared/link/status";
import { newSymptoms, type Witness } from "../../shared/link/symptoms";
import type { Tuning } from "../../shared/tuning/tuning";
import { TuningSender } from "./tuning-sender";

const SECONDS_FOR_HELLO = 5;
const ENOUGH_MATCHED_FRAMES = 15;

export interface GameOptions {
  tuning: Tuning;
  /** What the studio's own capture reads from the game's pad at this moment. */
  witnessOf?(state: GameState): Witness | undefined;
}

interface Events {
  hello: [];
  frame: [Frame, GameState];
  /** Its `status` may have changed. */
  change: [];
  /** A warning that it did not have before. */
  warning: [text: string];
  /** A message or the whole connection was dropped. Those of one topic are alike. */
  dropped: [topic: string, text: string];
  close: [];
}

const newSecond = (): Record<"frames" | "texts" | "bytes" | "framesMs" | "longestFrameMs", number> => ({
  frames: 0,
  texts: 0,
  bytes: 0,
  framesMs: 0,
  longestFrameMs: 0,
});

export class LinkedGame extends EventEmitter<Events> {
  name = "A game";
  private hasSaidHello = false;
  private tuning: Tuning;
  private state?: GameState;
  private check?: OutputCheck;
  private refusal?: string;
  /** The context that it was in before it took any tuning of ours, which its code must therefore know by name. */
  private ownContext = "";
  private warnings: string[] = [];
  private readonly symptoms = newSymptoms();
  private readonly sender = new TuningSender((message) => this.socket.send(message));
  private readonly timer = setInterval(() => this.endSecond(), 1000);
  private secondsConnected = 0;
  /** What has come in the present second. */
  private second = newSecond();
  private pace: GameStatus["pace"];
  private lastClockMs?: number;

  constructor(
    private readonly socket: WebSocket,
    private readonly options: GameOptions,
  ) {
    super();
    this.tuning = options.tuning;
    socket.on("message", (data, isBinary) => this.receive(data as Buffer, isBinary));
    // The library answers each ping, so those count towards a flood as well.
    for (const control of ["ping", "pong"]) socket.on(control, (data: Buffer) => this.isWithinLimits(data, false));
    socket.on("error", (error: NodeJS.ErrnoException) => {
      const isHuge = error.code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH";
      this.cutOff("broken", isHuge ? `it sent a message of over ${LIMITS.gameMessageBytes} bytes` : error.message);
    });
    socket.on("close", () => {
      clearInterval(this.timer);
      this.emit("close");
    });
  }

  get status(): GameStatus {
    const { name, state, pace, check, warnings } = this;
    return {
      name,
      profile: state?.profile ?? "",
      context: state?.context ?? "",
      options: state?.options ?? {},
      calibrations: { left: state?.left, right: state?.right },
      pace,
      isTuned: check !== undefined && this.refusal === undefined && this.sender.problem === undefined,
      isVerified: check !== undefined && check.matchedFrames >= ENOUGH_MATCHED_FRAMES && !check.warning,
      warnings,
    };
  }

  setTuning(tuning: Tuning): void {
    if (tuning === this.tuning) return;
    this.tuning = tuning;
    if (!this.hasSaidHello) return;
    this.sender.offer(tuning);
    this.gatherWarnings();
  }

  close(): void {
    this.socket.terminate();
  }

  private cutOff(topic: string, reason: string): void {
    this.emit("dropped", topic, `${this.name} was cut off: ${reason}.`);
    this.close();
  }

  private isWithinLimits(data: Buffer, isFrame: boolean): boolean {
    const { second } = this;
    second[isFrame ? "frames" : "texts"]++;
    second.bytes += data.length;
    const isFlood =
      second.frames > LIMITS.framesPerSecond ||
      second.texts > LIMITS.textsPerSecond ||
      second.bytes > LIMITS.bytesPerSecond;
    if (isFlood) this.cutOff("flood", "it flooded the link. If it runs with no frame cap, give it one");
    return !isFlood;
  }

  private receive(data: Buffer, isBinary: boolean): void {
    if (this.socket.readyState !== this.socket.OPEN || !this.isWithinLimits(data, isBinary)) return;
    try {
      if (isBinary) this.takeFrame(parseFrame(data));
      else this.takeMessage(parseMessage(data.toString()));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.emit("dropped", "malformed", `${this.name} sent a message that was dropped: ${error.message}.`);
    }
    this.gatherWarnings();
  }

  private takeMessage(message: GameMessage): void {
    if ((message.type === "hello") === this.hasSaidHello) throw new InputError("hello must come first, and only once");
    if (message.type === "hello") return this.greet(message.name.trim(), message.protocol);
    if (message.type === "state") return this.takeState(message);
    this.refusal = `It cannot run this tuning, and plays on with its last one (${message.reason}). Export again, and rebuild the game.`;
    this.sender.noteRefusal(message.revision, this.state?.revision ?? 0);
  }

  private greet(name: string, protocol: number): void {
    this.name = name || this.name;
    if (protocol !== PROTOCOL_VERSION) {
      return this.cutOff("version", `it speaks version ${protocol} of the link, not ${PROTOCOL_VERSION}. Export again`);
    }
    this.hasSaidHello = true;
    this.emit("hello");
    this.sender.offer(this.tuning);
  }

  private takeState(state: GameState): void {
    const previous = this.state;
    this.state = state;
    if (state.revision === 0) this.ownContext = state.context;
    if (state.revision !== previous?.revision) this.refusal = undefined;
    if (!isSame({ ...previous, context: state.context }, state)) {
      const tuning = this.sender.noteRunning(state.revision);
      this.check = tuning && new OutputCheck(tuning, state);
    }
    this.emit("change");
  }

  private takeFrame(frame: Frame): void {
    const { state, second } = this;
    if (!state) throw new InputError("a frame came before any state");
    const frameMs = Math.max(frame.clockMs - (this.lastClockMs ?? frame.clockMs), 0);
    this.lastClockMs = frame.clockMs;
    second.framesMs += frameMs;
    second.longestFrameMs = Math.max(second.longestFrameMs, frameMs);

    this.check?.take(frame, state.context);
    const witness = this.options.witnessOf?.(state);
    for (const symptom of this.symptoms) symptom.take(frame, witness);
    this.emit("frame", frame, state);
  }

  private get missingContext(): string | undefined {
    const { ownContext, tuning } = this;
    if (ownContext === "" || tuning.contexts.some(({ name }) => name === ownContext)) return undefined;
    return `It was in the context ${quoted(ownContext)}, which this tuning lacks. Is this the game's own tuning?`;
  }

  private gatherWarnings(): void {
    const all = [
      this.sender.problem,
      this.refusal,
      this.missingContext,
      this.check?.warning,
      ...this.symptoms.map(({ warning }) => warning),
    ];
    const warnings = all.filter((warning) => warning !== undefined);
    if (isSame(warnings, this.warnings)) return;
    const fresh = warnings.filter((warning) => !this.warnings.includes(warning));
    this.warnings = warnings;
    for (const warning of fresh) this.emit("warning", warning);
    this.emit("change");
  }

  private endSecond(): void {
    const { frames, framesMs, longestFrameMs } = this.second;
    this.second = newSecond();
    this.pace = framesMs > 0 ? { fps: (1000 * frames) / framesMs, longestFrameMs } : undefined;
    if (this.hasSaidHello) this.emit("change");
    else if (++this.secondsConnected >= SECONDS_FOR_HELLO) this.close();
  }
}
