// The decoupled pointer. Its path is capture process, main process, overlay page: no studio and no disk.
import { globalShortcut, screen } from "electron";
import type { LivePart } from "../../shared/ipc";
import { contains, type Rect } from "../../shared/math/rect";
import { OVERLAY_SHORTCUT, type OverlaySettings } from "../../shared/pointer/overlay";
import { Steering } from "../../shared/pointer/steering";
import type { Capture } from "../capture/capture";
import { nowMs } from "../clock";
import { isX11 } from "../desktop";
import { handle } from "../window/pages";
import type { Studio } from "../window/studio";
import { watchDesktop } from "./cursor";
import { desktopSurface, insetSurface, type Surface } from "./surfaces";

const TICK_MS = 4;

/** The overlay from when it is turned on until it is turned off. */
class Running {
  private surfaces: Surface[] = [];
  private layout = "";
  private support?: { obstacle?: string };
  private steering: Steering;
  private cursor = { x: 0, y: 0 };
  private shown = "";
  private timer?: NodeJS.Timeout;
  private readonly stops: (() => void)[];

  constructor(
    private readonly studio: Studio,
    private readonly capture: Capture,
    private settings: OverlaySettings,
    private readonly onCrash: () => void,
  ) {
    this.steering = this.newSteering();
    this.stops = [
      capture.hub.listen((part) => this.moveStick(part)),
      watchDesktop(capture, {
        onCursor: (x, y, timeMs) => this.moveCursor(x, y, timeMs),
        onSupport: (obstacle) => {
          this.support = { obstacle };
          studio.update({ overlay: { isOn: true, insetReason: obstacle } });
          this.arrange();
        },
      }),
    ];
  }

  configure(settings: OverlaySettings): void {
    this.settings = settings;
    this.steering = this.newSteering();
    this.arrange();
  }

  /** Makes the surfaces that the desktop and the settings call for, unless those are already there. */
  arrange(): void {
    if (!this.support) return;
    const isInset = this.support.obstacle !== undefined;
    const displays = isInset ? [] : screen.getAllDisplays();
    const hasInset = isInset && this.settings.scene !== undefined;
    const layout = JSON.stringify([hasInset, displays.map(({ bounds, scaleFactor }) => [bounds, scaleFactor])]);
    if (layout !== this.layout) {
      this.layout = layout;
      for (const surface of this.surfaces) surface.close();
      const events = { onReady: () => this.refresh(), onCrash: this.onCrash };
      this.surfaces = hasInset
        ? [insetSurface(this.studio.window, () => this.scene(), events)]
        : displays.map((display) => desktopSurface(display, events));
    }
    this.refresh();
  }

  /** The mouse as the inset page saw it. It is the only source on Wayland, and the studio's scene needs it too. */
  moveWithinScene(x: number, y: number): void {
    const { onScreen } = this.scene();
    if (!isX11) this.moveCursor(onScreen.x + x, onScreen.y + y, nowMs());
  }

  stop(): void {
    clearTimeout(this.timer);
    for (const stop of this.stops) stop();
    for (const surface of this.surfaces) surface.close();
  }

  private refresh(): void {
    if (isX11)
      this.capture.native.want({ overlay: { windowIds: this.surfaces.flatMap(({ windowId }) => windowId ?? []) } });
    this.shown = "";
    this.draw(nowMs());
  }

  private newSteering(): Steering {
    if (this.settings.mode !== "stick") return new Steering(this.settings, this.cursor);
    const { x, y, width, height } = this.settings.scene ? this.scene().onScreen : screen.getPrimaryDisplay().bounds;
    return new Steering(this.settings, { x: x + width / 2, y: y + height / 2 });
  }

  private scene(): { inWindow: Rect; onScreen: Rect } {
    const { window } = this.studio;
    const { x = 0, y = 0, width = 0, height = 0 } = this.settings.scene ?? {};
    const zoom = window.webContents.getZoomFactor();
    const [left, top, ...size] = [x, y, width, height].map((value) => Math.round(value * zoom));
    const inWindow = { x: left, y: top, width: size[0], height: size[1] };
    const content = window.getContentBounds();
    return { inWindow, onScreen: { ...inWindow, x: content.x + left, y: content.y + top } };
  }

  private get isConfinedToScene(): boolean {
    return this.settings.scope === "scene" || this.support?.obstacle !== undefined;
  }

  private bounds(): Rect {
    if (this.isConfinedToScene) return this.scene().onScreen;
    const all = screen.getAllDisplays().map(({ bounds }) => bounds);
    const [x, y] = [Math.min(...all.map((one) => one.x)), Math.min(...all.map((one) => one.y))];
    const [right, bottom] = [
      Math.max(...all.map((one) => one.x + one.width)),
      Math.max(...all.map((one) => one.y + one.height)),
    ];
    return { x, y, width: right - x, height: bottom - y };
  }

  private moveCursor(x: number, y: number, timeMs: number): void {
    this.cursor = { x, y };
    this.steering.moveCursor(x, y, nowMs());
    this.draw(timeMs);
  }

  private moveStick(part: LivePart): void {
    if (part.kind !== "samples" || part.deviceId !== this.settings.padId || this.settings.mode !== "stick") return;
    const device = this.capture.hub.devices.find(({ id }) => id === part.deviceId);
    if (device) this.steering.moveStick({ device, rows: part.rows }, nowMs());
    this.draw(nowMs());
  }

  private draw(movedAtMs: number): void {
    const { steering, studio } = this;
    if (steering.isMoving) steering.advance(nowMs(), this.bounds());
    clearTimeout(this.timer);
    if (steering.isMoving) this.timer = setTimeout(() => this.draw(nowMs()), TICK_MS);
    const { x, y } = steering;
    // An overlay window is on top of all others, and one of those may cover a studio that has lost the focus.
    const isSceneShowing = this.support?.obstacle !== undefined || studio.window.isFocused();
    const isVisible = !this.isConfinedToScene || (isSceneShowing && contains(this.scene().onScreen, x, y));
    const shown = isVisible ? `${x} ${y}` : "hidden";
    if (shown === this.shown) return;
    this.shown = shown;
    for (const surface of this.surfaces) surface.draw({ x, y, isVisible, trail: this.settings.trail, movedAtMs });
  }
}

/** Returns the function that turns the overlay off. */
export function setUpOverlay(studio: Studio, capture: Capture): () => void {
  let running: Running | undefined;

  function stop(): void {
    if (!running) return;
    running.stop();
    running = undefined;
    globalShortcut.unregister(OVERLAY_SHORTCUT);
    studio.update({ overlay: { ...studio.status.overlay, isOn: false } });
  }

  function onCrash(): void {
    stop();
    studio.notify("error", "The pointer overlay stopped. Turn it on again in the Pointer view.");
  }

  handle("setOverlay", (settings) => {
    if (!settings) return stop();
    if (running) return running.configure(settings);
    running = new Running(studio, capture, settings, onCrash);
    // A menu accelerator goes through the page first, and so would not work while the studio is frozen.
    globalShortcut.register(OVERLAY_SHORTCUT, stop);
  });
  handle("pointerDrawn", (moves) => studio.send("pointerDrawn", { ...moves, drawnMs: nowMs() }));
  handle("insetMouse", ({ x, y, isClick }) => {
    running?.moveWithinScene(x, y);
    const zoom = studio.window.webContents.getZoomFactor();
    studio.send("insetMouse", { x: x / zoom, y: y / zoom, isClick });
  });

  const arrange = (): void => running?.arrange();
  screen.on("display-added", arrange).on("display-removed", arrange).on("display-metrics-changed", arrange);
  studio.window.on("move", arrange).on("focus", arrange).on("blur", arrange).on("close", stop);
  studio.on("lost", stop);
  return stop;
}
