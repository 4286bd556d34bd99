// Taking the mouse for a scene. Where the capture process cannot hear it, the locked pointer's events are the source.
import { BASIC_MOUSE, MOUSE_AXES } from "../../shared/input/kinds";
import { RowBuffer } from "../../shared/input/samples";
import { call } from "../bridge";
import { nowMs, toMainClock } from "../clock";
import { input } from "../state/input";
import { memo } from "../state/observable";
import { shell } from "../state/shell";

const DEVICE_ID = 0;
let listeners = 0;

/** The mouse is heard until `signal` aborts. */
export function listenToMouse(signal: AbortSignal): void {
  if (++listeners === 1) void call("wantMouse", true);
  signal.addEventListener("abort", () => --listeners === 0 && call("wantMouse", false));
}

/** A live mouse plays only while a scene holds the pointer; otherwise it is busy with the controls. */
export function isMousePlaying(): boolean {
  return document.pointerLockElement !== null || input.replayedMouse !== undefined;
}

/** Sends the locked pointer's movement to the main process, from where it comes back like any other source's. */
function relay(isRaw: boolean, signal: AbortSignal): void {
  const buffer = new RowBuffer(BASIC_MOUSE);
  const source = isRaw ? "pointer-lock-raw" : "pointer-lock";
  const channels = [...MOUSE_AXES, "buttons" as const];
  void call("pageInput", [
    { kind: "device", device: { id: DEVICE_ID, kind: "mouse", name: "Mouse", source, clock: "poll", channels } },
  ]);

  const forward = (event: Event): void => {
    const merged = (event as PointerEvent).getCoalescedEvents();
    for (const { timeStamp, movementX, movementY, buttons } of merged.length > 0 ? merged : [event as PointerEvent]) {
      buffer.row.set([toMainClock(timeStamp), movementX, movementY, buttons]);
      buffer.push();
    }
    void call("pageInput", [{ kind: "samples", deviceId: DEVICE_ID, rows: buffer.take() }]);
  };
  for (const name of ["pointerrawupdate", "pointerdown", "pointerup"])
    window.addEventListener(name, forward, { signal });
  signal.addEventListener("abort", () =>
    call("pageInput", [{ kind: "removed", deviceId: DEVICE_ID, timeMs: nowMs() }]),
  );
}

/** Locks the pointer to a scene and listens to the mouse, until Escape. */
export async function lockMouse(scene: HTMLElement): Promise<void> {
  if (document.pointerLockElement) return;
  const isRaw = await scene.requestPointerLock({ unadjustedMovement: true }).then(
    () => true,
    () => false,
  );
  if (!isRaw) await scene.requestPointerLock();
  const lock = new AbortController();
  const { signal } = lock;
  document.addEventListener("pointerlockchange", () => document.pointerLockElement ?? lock.abort(), { signal });
  listenToMouse(signal);
  // The capture process may not have answered yet, and a mouse that is heard twice would count double.
  const follow = memo((isNative?: boolean) => isNative === false && relay(isRaw, signal));
  follow(shell.status.mouse?.isNative);
  shell.watch(() => follow(shell.status.mouse?.isNative), signal);
}
