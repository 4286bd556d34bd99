// A radial dead zone as the numbers to type into other software.
import { fixed } from "../measure/wording";
import type { DeadZone } from "../stages/stick/radial-dead-zone";

/** Unity reads 0 as "use the default". */
const UNITY_LEAST = 0.001;
const [XINPUT_RANGE, DS4WINDOWS_RANGE] = [32767, 127];

/** A zone kept to six decimals is this far from the whole number that it came from. */
const SLACK = 0.02;

const up = (value: number): number => Math.ceil(value - SLACK) + 0;
const down = (value: number): number => Math.floor(value + SLACK);

export interface EngineNumbers {
  engine: string;
  settings: { name: string; value: string }[];
}

/** Whole numbers are rounded towards the wider zone. */
export function engineNumbers({ inner, outer }: DeadZone): EngineNumbers[] {
  const edge = 1 - outer;
  const table: Record<string, Record<string, string>> = {
    Unity: { min: fixed(Math.max(inner, UNITY_LEAST)), max: fixed(edge) },
    Unreal: { "lower threshold": fixed(inner), "upper threshold": fixed(edge) },
    Godot: { deadzone: fixed(inner) },
    XInput: { "dead zone": `${up(inner * XINPUT_RANGE)}`, "full length": `${down(edge * XINPUT_RANGE)}` },
    DS4Windows: { "dead zone": `${up(inner * DS4WINDOWS_RANGE)}/127`, "max zone": `${down(edge * 100)}%` },
  };
  return Object.entries(table).map(([engine, settings]) => ({
    engine,
    settings: Object.entries(settings).map(([name, value]) => ({ name, value })),
  }));
}

export function describeNumbers({ settings }: EngineNumbers): string {
  return settings.map(({ name, value }) => `${name} ${value}`).join(", ");
}
