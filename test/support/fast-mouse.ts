// Real X11 mouse events, at rates and with timing that xdotool cannot give.
import koffi from "koffi";
import { setTimeout as sleep } from "node:timers/promises";
import { monotonicMs } from "./real-time";

/** XInput2's numbers, and the first device id that Xvfb does not use itself. */
const [ADD, REMOVE, FLOAT, FIRST_FREE_ID] = [1, 2, 2, 8];

export class FastMouse {
  private xlib = koffi.load("libX11.so.6");
  private fakeMotion = koffi
    .load("libXtst.so.6")
    .func("int XTestFakeRelativeMotionEvent(void *, int, int, unsigned long)");
  private flush = this.xlib.func("int XFlush(void *)");
  private display;

  constructor({ env }) {
    this.display = this.xlib.func("void *XOpenDisplay(const char *)")(env.DISPLAY);
  }

  /** Goes on as a second mouse of this name. Returns the function that unplugs it. */
  plugIn(name) {
    const xi = koffi.load("libXi.so.6");
    const change = (fields, values) => {
      const type = koffi.pointer(koffi.struct(fields));
      xi.func("XIChangeHierarchy", "int", ["void *", type, "int"])(this.display, values, 1);
      this.flush(this.display);
    };
    change({ type: "int", name: "const char *", core: "int", enable: "int" }, { type: ADD, name, core: 1, enable: 1 });
    xi.func("int XISetClientPointer(void *, unsigned long, int)")(this.display, 0, FIRST_FREE_ID);
    return () =>
      change(
        { type: "int", id: "int", mode: "int", rest: "int64" },
        { type: REMOVE, id: FIRST_FREE_ID, mode: FLOAT, rest: 0 },
      );
  }

  move(dx, dy) {
    this.fakeMotion(this.display, dx, dy, 0);
    this.flush(this.display);
  }

  /** Shakes on the spot, and ends `count / 2` counts to the right of where it began, or at the screen's edge. */
  async stream(count, rateHz) {
    const startMs = monotonicMs();
    for (let i = 0; i < count; i++) {
      while (monotonicMs() < startMs + (i * 1000) / rateHz) {
        this.flush(this.display);
        await sleep(1);
      }
      this.fakeMotion(this.display, i % 2 ? -2 : 3, i % 2 ? 1 : -1, 0);
    }
    this.flush(this.display);
  }

  close() {
    this.xlib.func("int XCloseDisplay(void *)")(this.display);
  }
}
