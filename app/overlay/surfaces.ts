// The places where the decoupled pointer is drawn. Each is a page in a renderer process that the studio does not share.
import { BrowserWindow, type Display, session, WebContentsView, type WebPreferences } from "electron";
import type { Rect } from "../../shared/math/rect";
import type { PointerFrame } from "../../shared/pointer/overlay";
import { isX11 } from "../desktop";
import { confine, loadPage, PAGE_PREFERENCES, send } from "../window/pages";

export interface Surface {
  /** Takes the frame in screen coordinates. */
  draw(frame: PointerFrame): void;
  close(): void;
  /** Its X11 window, where it has one. */
  windowId?: number;
}

export interface SurfaceEvents {
  onReady(): void;
  onCrash(): void;
}

/**
 * Electron 41 on X11 paints a band along a transparent window's top and a line round it. Both are kept off screen, by
 * margins that are whole pixels at the usual scale factors.
 */
const MARGIN = isX11 ? { top: 48, side: 4 } : { top: 0, side: 0 };
const PARTITION = "overlay";
let isConfined = false;

function preferences(): WebPreferences {
  if (!isConfined) confine(session.fromPartition(PARTITION));
  isConfined = true;
  return { ...PAGE_PREFERENCES, partition: PARTITION, backgroundThrottling: false };
}

/** A transparent window over one display, which takes neither clicks nor the focus. */
export function desktopSurface({ bounds }: Display, { onReady, onCrash }: SurfaceEvents): Surface {
  const outer = {
    x: bounds.x - MARGIN.side,
    y: bounds.y - MARGIN.top,
    width: bounds.width + 2 * MARGIN.side,
    height: bounds.height + MARGIN.top + MARGIN.side,
  };
  const window = new BrowserWindow({
    ...outer,
    ...{ show: false, transparent: true, frame: false, hasShadow: false, roundedCorners: false, thickFrame: false },
    ...{ focusable: false, skipTaskbar: true, enableLargerThanScreen: true, fullscreenable: false },
    title: "Feelbench pointer",
    webPreferences: preferences(),
  });
  window.removeMenu();
  window.setAlwaysOnTop(true, "screen-saver");
  window.setVisibleOnAllWorkspaces(true, { visibleOnFullScreen: true, skipTransformProcessType: true });
  window.setIgnoreMouseEvents(true);
  window.webContents.on("render-process-gone", onCrash);
  let origin: { x: number; y: number } = outer;
  void loadPage(window.webContents, "overlay").then(() => {
    if (window.isDestroyed()) return;
    // A window is cut to the work area when it is made, but not when it is placed.
    window.setBounds(outer);
    if (isX11) window.setShape([{ x: MARGIN.side, y: MARGIN.top, width: bounds.width, height: bounds.height }]);
    window.showInactive();
    origin = window.getBounds();
    onReady();
  });
  return {
    windowId: isX11 ? window.getNativeWindowHandle().readUInt32LE() : undefined,
    draw: (frame) =>
      send(window.webContents, "pointerFrame", { ...frame, x: frame.x - origin.x, y: frame.y - origin.y }),
    close: () => window.destroy(),
  };
}

/** A transparent page laid over the scene, inside the studio's window. */
export function insetSurface(
  parent: BrowserWindow,
  placeOf: () => { inWindow: Rect; onScreen: Rect },
  { onReady, onCrash }: SurfaceEvents,
): Surface {
  const view = new WebContentsView({ webPreferences: preferences() });
  const { webContents } = view;
  view.setBackgroundColor("#00000000");
  webContents.on("render-process-gone", onCrash);
  webContents.on("focus", () => parent.webContents.focus());
  parent.contentView.addChildView(view);
  void loadPage(webContents, "overlay").then(() => webContents.isDestroyed() || onReady());
  return {
    draw(frame) {
      const { inWindow, onScreen } = placeOf();
      view.setBounds(inWindow);
      send(webContents, "pointerFrame", { ...frame, x: frame.x - onScreen.x, y: frame.y - onScreen.y });
    },
    close() {
      if (!parent.isDestroyed()) parent.contentView.removeChildView(view);
      webContents.close();
    },
  };
}
