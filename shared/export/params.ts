// A tuning as a game holds it, in the studio's own types. `shapes.ts` describes the same data at run time, and the
// types of an export are written from that. Inside this project, the TypeScript runtime is checked against these.
import type { ChainKind } from "../input/controls";
import type { GyroAim, GyroSpace } from "../stages/gyro/aim";
import type { Layer } from "../stages/stage";
import type { Settings } from "../stages/stages";

type Stages<C extends ChainKind, L extends Layer> = Omit<Settings<C, L>, "bypass" | "center">;
type Stage<C extends ChainKind, K extends keyof Settings<C>> = NonNullable<Settings<C>[K]>;

export type SnapbackParams = Stage<"stick", "snapback">;
export type AxialDeadZoneParams = Stage<"stick", "axialDeadZone">;
export type AngularDeadZonesParams = Stage<"stick", "angularDeadZones">;
export type LookParams = Stage<"stick", "look">;
export type BoostParams = NonNullable<LookParams["boost"]>;
export type FlickParams = Stage<"stick", "flick">;
export type StepsParams = Stage<"stick", "steps">;
export type DeadZoneParams = Stage<"trigger", "deadZone">;
export type SmoothingParams = Stage<"mouse", "smoothing">;
export type SensitivityParams = Stage<"mouse", "sensitivity">;
export type ProfileStickParams = Stages<"stick", "controller">;
export type ContextStickParams = Stages<"stick", "context">;
export type ContextGyroParams = GyroAim;
export type Space = GyroSpace;

interface Controls<L extends Layer> {
  left: Stages<"stick", L>;
  right: Stages<"stick", L>;
  leftTrigger: Stages<"trigger", L>;
  rightTrigger: Stages<"trigger", L>;
}

export interface ProfileParams extends Controls<"controller"> {
  model: string;
  /** Each is 0xVVVVPPPP: vendor and product. */
  ids: readonly number[];
  /** Its place in the family constants, with 0 for none. */
  family: number;
  gyro: { autoCalibrate: boolean };
}

export interface ContextParams extends Controls<"context"> {
  name: string;
  transitionMs: number;
  mouse: { smoothing?: SmoothingParams; sensitivity: SensitivityParams };
  gyro?: ContextGyroParams;
}

/** Plain data, as JSON can hold it. The first profile serves any other pad, and the first context has no stages. */
export interface GameTuning {
  profiles: ProfileParams[];
  contexts: ContextParams[];
}
