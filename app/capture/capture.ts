// Connects the input sources to the hub, and the hub to the studio.
import { app, clipboard, type WebContents } from "electron";
import { release } from "node:os";
import { join } from "node:path";
import { DEMO_WEAR, demoWearAt } from "../../shared/demo/demo";
import type { Device } from "../../shared/input/device";
import { nowMs } from "../clock";
import { isWayland } from "../desktop";
import { confirm } from "../window/dialogs";
import { handle } from "../window/pages";
import type { Studio } from "../window/studio";
import { DemoPad } from "./demo-pad";
import { Diagnostics } from "./diagnostics";
import { Feed } from "./feed";
import { openGamepadWindow } from "./gamepad-window";
import { InputHub, type Source } from "./hub";
import type { CaptureMessage } from "./messages";
import { NativeCapture } from "./native";

/** Starting a process at once would delay the first frame. */
const START_DELAY_MS = 250;

const WIRELESS_SENSORS_WARNING =
  "This also gives a PlayStation pad's true report rate. It leaves the pad in a mode that some older games cannot " +
  "read, until you switch the pad off and on. Over USB, the sensors are always on.";

export class Capture {
  readonly hub = new InputHub();
  private readonly sdlFolder = process.env.FEELBENCH_SDL_DIR ?? join(process.resourcesPath, "sdl");
  readonly native = new NativeCapture(this.hub, this.sdlFolder);
  readonly demoDevice: Device;
  private readonly feed = new Feed(this.hub);
  private readonly diagnostics = new Diagnostics(this.hub);
  private readonly demo: DemoPad;
  private readonly pageSources = new Map<WebContents, Source>();
  private readonly mouseUsers = new Set<string>();
  private readonly motionUsers = new Set<string>();
  private sdlVersion = "not loaded";
  private hasStarted = false;

  constructor(private readonly studio: Studio) {
    this.demo = new DemoPad(this.hub.addSource(), (isDemoPlaying) => studio.update({ isDemoPlaying }));
    [this.demoDevice] = this.hub.devices;
    this.hub.listen((part) => part.kind === "device" && part.device.kind === "pad" && this.demo.pause());
    this.hub.listen((part) => (part.kind === "device" || part.kind === "removed") && this.updateMouse());
    this.native.on("message", (message) => this.report(message));
    this.native.on("restarted", () => {
      studio.notify("error", "Input capture stopped and was restarted. A recording in progress marks the gap.");
    });
    studio.on("lost", () => {
      this.wantMouse("view", false);
      void this.wantMotion("view", false);
      this.demo.setWear(DEMO_WEAR);
    });

    handle("clock", nowMs);
    handle("nextInput", () => this.feed.next());
    handle("pageInput", (parts, sender) => parts.forEach(this.sourceOf(sender).publish));
    handle("wantMouse", (isWanted) => this.wantMouse("view", isWanted));
    handle("wantMotion", (isWanted) => this.wantMotion("view", isWanted));
    handle("offerWirelessSensors", () => this.offerWirelessSensors());
    handle("playDemo", (action) => (action === "pause" ? this.demo.pause() : this.demo.play(action === "restart")));
    handle("wearDemo", (offset) => this.demo.setWear(demoWearAt(offset)));
    handle("dragStick", ({ side, at }) => this.demo.drag(side, at));
  }

  /** The studio's page has loaded. */
  greet(): void {
    this.feed.restart();
    if (!this.hasStarted) setTimeout(() => this.native.start(), START_DELAY_MS);
    this.hasStarted = true;
  }

  /** The mouse is heard only while some user needs it. */
  wantMouse(user: "view" | "recording" | "overlay", isWanted: boolean): void {
    if (isWanted) this.mouseUsers.add(user);
    else this.mouseUsers.delete(user);
    this.updateMouse();
  }

  /** While some user needs it, even a still pad's reports come at once. Resolves when those that waited have come. */
  wantMotion(user: "view" | "recording", isWanted: boolean): Promise<void> {
    if (isWanted) this.motionUsers.add(user);
    else this.motionUsers.delete(user);
    return this.native.want({ eagerPads: this.motionUsers.size > 0 });
  }

  async offerWirelessSensors(): Promise<void> {
    const question = "Switch on the gyro of Bluetooth pads, until Feelbench quits?";
    if (!(await confirm(this.studio, question, "Switch On", WIRELESS_SENSORS_WARNING))) return;
    await this.native.want({ wirelessSensors: true });
  }

  copyDiagnostics(): void {
    const facts = {
      Feelbench: `${app.getVersion()}${app.isPackaged ? ", packaged" : ""}`,
      Electron: process.versions.electron,
      SDL: this.sdlVersion,
      System: `${process.platform} ${release()} ${process.arch}${isWayland ? ", Wayland" : ""}`,
    };
    const privateFolders = [this.sdlFolder, app.getAppPath()];
    clipboard.writeText(this.diagnostics.text({ facts, status: this.studio.status, privateFolders }));
    this.studio.notify("info", "Copied the diagnostics. They hold no paths or serial numbers.");
  }

  /** While a scene's pointer lock is the source, the capture process would hear the same mouse a second time. */
  private updateMouse(): void {
    const isLocked = this.hub.devices.some(({ source }) => source.startsWith("pointer-lock"));
    void this.native.want({ mouse: this.mouseUsers.size > 0 && !isLocked });
  }

  private report(message: CaptureMessage): void {
    const { studio } = this;
    if (message.kind === "mouse") studio.update({ mouse: { isNative: !message.failure, reason: message.failure } });
    if (message.kind === "sdl") this.sdlVersion = message.version;
    if (message.kind !== "pads") return;
    const previous = studio.status.pads.source;
    if (previous === "gamepad-api") return;
    if (message.failure) openGamepadWindow();
    studio.update({ pads: { source: message.failure ? "gamepad-api" : "sdl", reason: message.failure } });
    const hasRealPad = this.hub.devices.some((device) => device.kind === "pad" && device !== this.demoDevice);
    if (previous === "starting" && !hasRealPad) this.demo.play(true);
  }

  private sourceOf(page: WebContents): Source {
    const known = this.pageSources.get(page);
    if (known) return known;
    const source = this.hub.addSource();
    this.pageSources.set(page, source);
    page.on("render-process-gone", source.close);
    return source;
  }
}
