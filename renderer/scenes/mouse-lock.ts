// Taking the mouse for a scene. Where they are raw, or the capture process cannot hear the mouse,
// the locked pointer's events are the source.
import { BASIC_MOUSE, MOUSE_AXES } from "../../shared/input/kinds";
import { RowBuffer } from "../../shared/input/samples";
import { call } from "../bridge";
import type { AppState } from "../state/app-state";
import { watch } from "../state/signals";

const DEVICE_ID = 0;

class MouseListeners {
  count = 0;
}

/** The mouse is heard until `signal` aborts. */
export function listenToMouse(app: AppState, signal: AbortSignal): void {
  const listeners = app.stateOf(MouseListeners);
  if (++listeners.count === 1) void call("wantMouse", true);
  signal.addEventListener("abort", () => --listeners.count === 0 && call("wantMouse", false));
}

/** A live mouse plays only while a scene holds the pointer; otherwise it is busy with the controls. */
export function isMousePlaying({ input }: AppState): boolean {
  return document.pointerLockElement !== null || input.replayedMouse !== undefined;
}

/** Sends the locked pointer's movement to the main process, from where it comes back like any other source's. */
function relay({ clock }: AppState, isRaw: boolean, signal: AbortSignal): void {
  const buffer = new RowBuffer(BASIC_MOUSE);
  const source = isRaw ? "pointer-lock-raw" : "pointer-lock";
  const channels = [...MOUSE_AXES, "buttons" as const];
  void call("pageInput", [
    { kind: "device", device: { id: DEVICE_ID, kind: "mouse", name: "Mouse", source, clock: "poll", channels } },
  ]);

  const forward = (event: Event): void => {
    const merged = (event as PointerEvent).getCoalescedEvents();
    for (const { timeStamp, movementX, movementY, buttons } of merged.length > 0 ? merged : [event as PointerEvent]) {
      buffer.row.set([clock.fromPage(timeStamp), movementX, movementY, buttons]);
      buffer.push();
    }
    void call("pageInput", [{ kind: "samples", deviceId: DEVICE_ID, rows: buffer.take() }]);
  };
  for (const name of ["pointerrawupdate", "pointerdown", "pointerup"])
    window.addEventListener(name, forward, { signal });
  signal.addEventListener("abort", () =>
    call("pageInput", [{ kind: "removed", deviceId: DEVICE_ID, timeMs: clock.nowMs() }]),
  );
}

/** Locks the pointer to a scene and listens to the mouse, until Escape. */
export async function lockMouse(app: AppState, scene: HTMLElement): Promise<void> {
  if (document.pointerLockElement) return;
  const isRaw = await scene.requestPointerLock({ unadjustedMovement: true }).then(
    () => true,
    () => false,
  );
  if (!isRaw) await scene.requestPointerLock();
  const lock = new AbortController();
  const { signal } = lock;
  document.addEventListener("pointerlockchange", () => document.pointerLockElement ?? lock.abort(), { signal });
  listenToMouse(app, signal);
  // A raw lock is preferred, since Windows merges the reports that it gives the capture process. An accelerated one
  // is used only once that process has said that it cannot hear the mouse. Main stops it listening meanwhile.
  if (isRaw) return relay(app, isRaw, signal);
  watch(
    () => app.shell.status.mouse?.isNative,
    (isNative) => isNative === false && relay(app, isRaw, signal),
    signal,
  );
}
