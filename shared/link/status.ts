// What the window shows about the link.
import type { PlayerOptions } from "../tuning/player";
import type { Calibrations } from "./calibration";

export interface LinkStatus {
  isOn: boolean;
  port: number;
  /** Why it could not be switched on. */
  problem?: string;
  /** One for each linked player. */
  games: GameStatus[];
}

export interface GameStatus {
  name: string;
  /** Its pad, among the live devices. It has none until its first frame. */
  deviceId?: number;
  /** Empty for any other pad. */
  profile: string;
  context: string;
  options: PlayerOptions;
  calibrations: Calibrations;
  /** Over the last second. Absent while no frames come. */
  pace?: { fps: number; longestFrameMs: number };
  /** Whether it runs the studio's tuning, or still its own. */
  isTuned: boolean;
  /** Whether its output has been seen to match the studio's under this tuning, with something moving. */
  isVerified: boolean;
  warnings: string[];
}
