// Runs a recording through a tuning, one step at a time and in flat memory.
import { type Control, CONTROL_CHANNELS, CONTROLS } from "../input/controls";
import type { Device } from "../input/device";
import { columnOf, MOUSE, strideOf } from "../input/kinds";
import { frameOf } from "../pipeline/frames";
import { Cursor, earliest } from "../session/cursor";
import type { Recording } from "../session/recording";
import type { Chain } from "../stages/chain";
import { isActive, stagesOf } from "../stages/stages";
import { chainOf, type Setup } from "../tuning/setup";

export interface ReplayOptions {
  /** At most one pad and one mouse. */
  devices: Device[];
  /** Without it the samples pass as read. */
  setup?: Setup;
  /** Without it each sample is one step. */
  fps?: number;
  /** Adds each stage's output. */
  stages?: boolean;
}

/** One control's way from its device's row to its columns. */
interface Lane {
  input: Input;
  xColumn: number;
  yColumn?: number;
  chain?: Chain;
  taps: Float64Array;
  columns: { name: string; tap: number }[];
}

interface Input {
  cursor: Cursor;
  /** A pad's latest report, or a mouse's movement since the last step. */
  row: Float64Array;
  steppedAtMs?: number;
}

function laneOf(control: Control, input: Input, { setup, stages }: ReplayOptions): Lane | undefined {
  const { kind, channels } = input.cursor.device;
  const axes = CONTROL_CHANNELS[control].map((name, axis) => ({ name, axis }));
  const present = axes.filter(({ name }) => channels.includes(name));
  if (present.length === 0) return undefined;
  const chain = setup && chainOf(setup, control);
  const tapSize = chain?.tapSize ?? 2;
  const columns = present.map(({ name, axis }): Lane["columns"][number] => ({ name, tap: tapSize - 2 + axis }));
  if (setup && stages) {
    stagesOf(CONTROLS[control]).forEach(({ key }, i) => {
      if (!isActive(setup[control], key)) return;
      const added =
        key === "look"
          ? ["yawDeg", "pitchDeg"].map((name, axis) => ({ name: `${control}.look.${name}`, tap: tapSize + axis }))
          : present.map(({ name, axis }) => ({ name: `${name}.${key}`, tap: 2 * (i + 1) + axis }));
      columns.push(...added);
    });
  }
  const [xColumn, yColumn] = axes.map(({ name }) => columnOf(kind, name));
  return { input, xColumn, yColumn, chain, taps: new Float64Array(tapSize + 2), columns };
}

function step({ input: { row }, xColumn, yColumn, chain, taps }: Lane, dtMs: number): void {
  taps[0] = row[xColumn];
  taps[1] = yColumn === undefined ? 0 : row[yColumn];
  if (!chain) return;
  const { yawDeg, pitchDeg } = chain.stepTapped(taps[0], taps[1], dtMs, taps);
  taps[chain.tapSize] = yawDeg;
  taps[chain.tapSize + 1] = pitchDeg;
}

/** Folds the cursor's sample into the input, and moves on. */
function take({ cursor, row }: Input): void {
  const { rows, at, device } = cursor;
  if (device.kind === "mouse") {
    row[MOUSE.dx] += rows[at + MOUSE.dx];
    row[MOUSE.dy] += rows[at + MOUSE.dy];
  } else for (let i = 0; i < row.length; i++) row[i] = rows[at + i];
  cursor.advance();
}

/** A table whose first column is `time_ms`. Each row is valid until the next is read. */
export function replay(
  recording: Pick<Recording, "parts">,
  options: ReplayOptions,
): { columns: string[]; rows: Iterable<Float64Array> } {
  const inputs = options.devices.map((device): Input => ({
    cursor: new Cursor(recording, device),
    row: new Float64Array(strideOf(device)),
  }));
  const cursors = inputs.map(({ cursor }) => cursor);
  const lanes = (Object.keys(CONTROLS) as Control[]).flatMap((control) =>
    inputs.flatMap((input) => laneOf(control, input, options) ?? []),
  );
  // The outputs come first, so that asking for the stages only adds columns.
  const columns = lanes
    .flatMap(({ taps, columns }) => columns.map((column) => ({ ...column, taps })))
    .sort((a, b) => Number(a.name.includes(".")) - Number(b.name.includes(".")));
  const startMs = earliest(cursors)?.timeMs ?? 0;
  const result = new Float64Array(1 + columns.length);
  const mouseLanes = lanes.filter(({ input }) => input.cursor.device.kind === "mouse");

  const finishRow = (timeMs: number): Float64Array => {
    result[0] = timeMs;
    for (let i = 0; i < columns.length; i++) result[i + 1] = columns[i].taps[columns[i].tap];
    // Movement is counted once; a position holds.
    for (const { input, taps } of mouseLanes) {
      input.row.fill(0);
      taps.fill(0);
    }
    for (const { taps } of lanes) taps.fill(0, -2);
    return result;
  };

  function* bySample(): Generator<Float64Array> {
    for (let cursor = earliest(cursors); cursor; cursor = earliest(cursors)) {
      const input = inputs[cursors.indexOf(cursor)];
      const { timeMs } = cursor;
      take(input);
      for (const lane of lanes) if (lane.input === input) step(lane, timeMs - (input.steppedAtMs ?? timeMs));
      input.steppedAtMs = timeMs;
      yield finishRow(timeMs - startMs);
    }
  }

  function* byFrame(fps: number): Generator<Float64Array> {
    const isSettled = ({ chain }: Lane): boolean => chain?.isSettled() ?? true;
    for (let frame = 0; earliest(cursors) || !lanes.every(isSettled); frame++) {
      for (const input of inputs) while (frameOf(input.cursor.timeMs - startMs, fps) <= frame) take(input);
      for (const lane of lanes) step(lane, 1000 / fps);
      yield finishRow((frame * 1000) / fps);
    }
  }

  return {
    columns: ["time_ms", ...columns.map(({ name }) => name)],
    rows: options.fps === undefined ? bySample() : byFrame(options.fps),
  };
}
