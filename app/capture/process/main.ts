// The capture process. It reads the hardware and waits for nothing else.
import { messageOf } from "../../../shared/errors";
import { isWayland, isX11 } from "../../desktop";
import type { CaptureMessage, Wants } from "../messages";
import { watchForAbsolutePointer } from "./mouse-listener";
import { Outbox } from "./outbox";
import { PadPolling } from "./pad-polling";
import { askToBeWokenOnTime } from "./scheduling";
import { sdlVersion, startSdl } from "./sdl-library";
import { SdlPads } from "./sdl-pads";
import type { X11Desktop } from "./x11-desktop";

/** A fast mouse is sent on in batches at least this far apart. */
const MOUSE_BATCH_MS = 2;

const post = (message: CaptureMessage): void => process.parentPort.postMessage(message);
const outbox = new Outbox();
let pads: SdlPads | undefined;
let polling: PadPolling | undefined;
let desktop: X11Desktop | undefined;
let stopMouse: (() => void) | undefined;
let mouseBatch: NodeJS.Timeout | undefined;

function flush(): void {
  const parts = outbox.take();
  if (parts.length > 0) post({ kind: "input", parts });
}

/** The first move goes out at once, and those behind it with the next batch. */
function onMouseInput(): void {
  if (mouseBatch) return;
  const sendOn = (): void => {
    desktop?.reportCursor();
    flush();
  };
  sendOn();
  mouseBatch = setTimeout(() => {
    mouseBatch = undefined;
    sendOn();
  }, MOUSE_BATCH_MS);
}

function startPads(): void {
  const sdl = startSdl(process.argv[2]);
  post({ kind: "sdl", version: sdlVersion(sdl) });
  pads = new SdlPads(sdl, outbox);
  polling = new PadPolling(pads, { send: flush, trim: () => outbox.trim() });
}

// Each system's module loads its libraries when it is imported.
async function startMouse(): Promise<() => void> {
  const onMove = watchForAbsolutePointer((failure) => post({ kind: "mouse", failure }));
  const listener = { onInput: onMouseInput, onMove };
  if (isX11) return (await import("./x11-mouse")).listenToX11Mouse(outbox, listener);
  if (process.platform === "win32") return (await import("./windows-mouse")).listenToWindowsMouse(outbox, listener);
  throw new Error(`${isWayland ? "Wayland" : "this system"} gives no raw mouse input to a background process`);
}

async function attempt(kind: "pads" | "mouse", start: () => unknown): Promise<void> {
  try {
    await start();
    post({ kind });
  } catch (error) {
    post({ kind, failure: messageOf(error) });
  }
}

async function obey(wants: Wants): Promise<void> {
  const { mouse, overlay, wirelessSensors } = wants;
  polling?.obey(wants);
  if (wirelessSensors) pads?.allowWirelessSensors();
  if (mouse && !stopMouse) await attempt("mouse", async () => (stopMouse = await startMouse()));
  if (!mouse) {
    stopMouse?.();
    stopMouse = undefined;
  }
  if (overlay) {
    desktop ??= new (await import("./x11-desktop")).X11Desktop(post);
    desktop.passClicksThrough(overlay.windowIds);
  } else {
    desktop?.close();
    desktop = undefined;
  }
  flush();
  post({ kind: "obeyed" });
}

askToBeWokenOnTime();
let queue = attempt("pads", startPads);
process.parentPort.on("message", ({ data }) => void (queue = queue.then(() => obey(data))));
