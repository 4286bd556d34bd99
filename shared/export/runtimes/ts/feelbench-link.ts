// The live link: while Feelbench's link is on, each change of the tuning reaches this player at once, and the studio
// sees what the player receives. For debug builds only. Call it once for each player:
//
//   if (import.meta.env.DEV) link(player, { name: "My game" });
//
// Nothing else imports this file, so a bundler leaves all of it out where the condition is false.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
import { faultInTuning } from "./feelbench-link-tuning.js";
import type { Player } from "./feelbench-player.js";
import { mistakes, Side, type Tuning } from "./feelbench.js";

const PROTOCOL = 1;
const DEFAULT_PORT = 23335;
const RETRY_MS = 500;
const LONGEST_MESSAGE = 1048576;
const MOST_MESSAGES_PER_SECOND = 1000;
const MOST_UNSENT_BYTES = 262144;
const MOST_SAMPLES = 1024;
const LONGEST_TEXT = 200;

export interface LinkOptions {
  /** What the studio calls the game. The page's title, if it is left out. */
  name?: string;
  port?: number;
}

function stateOf(player: Player, revision: number): string {
  return JSON.stringify({
    type: "state",
    revision,
    ...player.padIds,
    profile: player.profile.model,
    context: player.context.name,
    options: JSON.parse(player.options.save()) as unknown,
    left: player.calibration(Side.Left),
    right: player.calibration(Side.Right),
  });
}

function frameOf({ input, dtMs, left, right, leftTrigger, rightTrigger, mouse, gyro, sensor }: Player): ArrayBuffer {
  const samples = input.gyro.slice(0, Math.min(input.gyroCount, MOST_SAMPLES));
  const numbers = [
    [globalThis.performance.now(), dtMs],
    [input.leftX, input.leftY, input.rightX, input.rightY, input.leftTrigger, input.rightTrigger],
    [input.mouseX, input.mouseY, Number(input.gyroPaused)],
    ...[left, right].map((stick) => [stick.x, stick.y, stick.yawDeg + stick.flickDeg, stick.pitchDeg]),
    [leftTrigger, rightTrigger, mouse.yawDeg, mouse.pitchDeg, gyro.yawDeg, gyro.pitchDeg],
    [sensor.bias.x, sensor.bias.y, sensor.bias.z],
    ...samples.map((sample) => [sample.dtMs, sample.gx, sample.gy, sample.gz, sample.ax, sample.ay, sample.az]),
  ];
  return Float64Array.from(numbers.flat()).buffer;
}

function parsed(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    return {};
  }
}

/** One connection to the studio, for as long as it lasts. */
class Connection {
  private readonly player: Player;
  private readonly socket: WebSocket;
  private revision = 0;
  private tuning: Tuning | undefined;
  private sentState = "";
  private secondStartMs = 0;
  private messagesThisSecond = 0;

  constructor(player: Player, options: LinkOptions, onClose: () => void) {
    const name = (options.name ?? globalThis.document?.title ?? "").slice(0, LONGEST_TEXT);
    this.player = player;
    this.socket = new globalThis.WebSocket(`ws://127.0.0.1:${options.port ?? DEFAULT_PORT}/`);
    this.socket.onopen = () => {
      this.socket.send(JSON.stringify({ type: "hello", protocol: PROTOCOL, name, target: "ts" }));
      this.sendState();
    };
    this.socket.onmessage = ({ data }) => this.receive(data);
    // An error only means that no studio is there. Some hosts follow it with no close.
    this.socket.onerror = this.socket.onclose = () => {
      this.socket.onerror = this.socket.onclose = null;
      onClose();
    };
  }

  sendFrame(): void {
    if (this.socket.readyState !== this.socket.OPEN || this.socket.bufferedAmount > MOST_UNSENT_BYTES) return;
    this.sendState();
    this.socket.send(frameOf(this.player));
  }

  close(): void {
    this.socket.onmessage = null;
    this.socket.close();
  }

  private sendState(): void {
    const state = stateOf(this.player, this.player.tuning === this.tuning ? this.revision : 0);
    if (state !== this.sentState) this.socket.send(state);
    this.sentState = state;
  }

  private receive(data: unknown): void {
    const nowMs = globalThis.performance.now();
    if (nowMs - this.secondStartMs >= 1000) {
      this.secondStartMs = nowMs;
      this.messagesThisSecond = 0;
    }
    if (++this.messagesThisSecond > MOST_MESSAGES_PER_SECOND) this.drop("too many messages");
    else if (typeof data !== "string") this.drop("a message that is not text");
    else if (data.length > LONGEST_MESSAGE) this.drop("a message that is too long");
    else this.take(parsed(data));
  }

  private drop(reason: string): void {
    mistakes.report("the link was dropped after", reason);
    this.close();
  }

  private take({ type, revision, ...tuning }: Record<string, unknown>): void {
    const isTuning = type === "tuning" && Number.isSafeInteger(revision) && (revision as number) > 0;
    const fault = isTuning ? faultInTuning(tuning) : "the message is no tuning";
    if (fault !== undefined) {
      const reason = fault.slice(0, LONGEST_TEXT);
      mistakes.report("a tuning was refused, so export again:", reason);
      this.socket.send(JSON.stringify({ type: "refused", revision: isTuning ? revision : 0, reason }));
      return;
    }
    this.revision = revision as number;
    this.tuning = tuning as unknown as Tuning;
    this.player.setTuning(this.tuning);
    this.sendState();
  }
}

/** It never waits, and keeps trying while no studio listens. Returns the function that ends the link. */
export function link(player: Player, options: LinkOptions = {}): () => void {
  let connection: Connection;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let isEnded = false;
  const connect = (): void => {
    connection = new Connection(player, options, () => {
      if (!isEnded) retry = globalThis.setTimeout(connect, RETRY_MS);
    });
  };
  connect();

  // The player has no hook for this, so that a release build pays nothing for it.
  const { update } = player;
  player.update = (input, dtMs) => {
    update.call(player, input, dtMs);
    connection.sendFrame();
  };
  return () => {
    isEnded = true;
    player.update = update;
    globalThis.clearTimeout(retry);
    connection.close();
  };
}
