// Between the main process and the capture process.
import type { LivePart } from "../../shared/ipc";

/** All that main wants, sent whole on every change and after a restart. */
export interface Wants {
  mouse: boolean;
  /** Send on at once even the reports of a pad that lies still. */
  eagerPads: boolean;
  /** The user has asked for the sensors of Bluetooth pads. */
  wirelessSensors: boolean;
  /** X11 only: report the cursor and the compositor, and keep these windows from taking clicks. */
  overlay?: { windowIds: number[] };
}

export type CaptureMessage =
  | { kind: "input"; parts: LivePart[] }
  | { kind: "pads" | "mouse"; failure?: string }
  | { kind: "sdl"; version: string }
  /** One for each `Wants`, once it is in force and all earlier input has been sent. */
  | { kind: "obeyed" }
  /** In the X screen's physical pixels. */
  | { kind: "cursor"; x: number; y: number; timeMs: number }
  | { kind: "compositor"; isPresent: boolean };
