import { screen } from "electron";
import type { Capture } from "../capture/capture";
import type { CaptureMessage } from "../capture/messages";
import { nowMs } from "../clock";
import { isWayland, isX11 } from "../desktop";

const POLL_MS = 4;

export interface DesktopListener {
  /** In device-independent pixels. */
  onCursor(x: number, y: number, timeMs: number): void;
  /** Called once it is known, and on every change: why a transparent window over the desktop would not work. */
  onSupport(obstacle: string | undefined): void;
}

/** Electron's own conversion rounds to whole device-independent pixels, which is off by one on a dense screen. */
function fromPhysical(x: number, y: number): [number, number] {
  const { bounds, nativeOrigin, scaleFactor } = screen.getDisplayNearestPoint(screen.screenToDipPoint({ x, y }));
  return [bounds.x + (x - nativeOrigin.x) / scaleFactor, bounds.y + (y - nativeOrigin.y) / scaleFactor];
}

function watchX11(capture: Capture, { onCursor, onSupport }: DesktopListener): () => void {
  const listener = (message: CaptureMessage): void => {
    if (message.kind === "cursor") onCursor(...fromPhysical(message.x, message.y), message.timeMs);
    if (message.kind === "compositor") {
      onSupport(message.isPresent ? undefined : "No compositor is running, so a transparent window would be opaque.");
    }
  };
  capture.native.on("message", listener);
  void capture.native.want({ overlay: { windowIds: [] } });
  return () => {
    capture.native.off("message", listener);
    void capture.native.want({ overlay: undefined });
  };
}

function watchThroughElectron(capture: Capture, { onCursor, onSupport }: DesktopListener): () => void {
  let last = { x: NaN, y: NaN };
  const look = (): void => {
    const { x, y } = screen.getCursorScreenPoint();
    if (x !== last.x || y !== last.y) onCursor(x, y, nowMs());
    last = { x, y };
  };
  const timer = setInterval(look, POLL_MS);
  const stopListening = capture.hub.listen(look);
  queueMicrotask(() => onSupport(undefined));
  return () => {
    clearInterval(timer);
    stopListening();
  };
}

/** Follows the native cursor: on each mouse event where there are any, and by polling. Returns how to stop. */
export function watchDesktop(capture: Capture, listener: DesktopListener): () => void {
  if (isWayland) {
    queueMicrotask(() => listener.onSupport("Wayland lets no window follow the cursor or pass clicks through."));
    return () => undefined;
  }
  const stop = (isX11 ? watchX11 : watchThroughElectron)(capture, listener);
  capture.wantMouse("overlay", true);
  return () => {
    stop();
    capture.wantMouse("overlay", false);
  };
}
