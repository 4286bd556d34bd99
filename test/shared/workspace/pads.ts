// Pads to tune in a workspace, and a short way to edit their profiles.
import { SYNTHETIC_PAD } from "../../../shared/demo/worn-pad";
import { controllerOf, withController } from "../../../shared/workspace/profiles";

export const pad = (id, usbId, serial?) => ({
  isLive: true,
  device: { ...SYNTHETIC_PAD, source: "sdl", name: "Pad", id, usbId, serial },
});
export const usb = pad(1, "045e:0b12");
export const bluetooth = pad(2, "045e:0b13");
export const sony = pad(3, "054c:0ce6");
export const demo = { isLive: true, device: SYNTHETIC_PAD };

/** The default profile's, which is XInput's. */
export const DEFAULT_INNER = 0.23954;

export const zone = (inner) => ({ radialDeadZone: { inner, outer: 0 } });
export const leftOf = (workspace, subject) => controllerOf(workspace, subject).left;

/** A small edit to the left stick. */
export function edit(workspace, subject, change, now = 0) {
  const controller = controllerOf(workspace, subject);
  const edited = { ...controller, left: { ...controller.left, ...change } };
  return withController(workspace, subject, edited, now, { isSmall: true });
}
