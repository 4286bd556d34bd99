// Memory that the page and its workers all see. It rests on a Chromium flag, which a later Electron may take away.

export const CAN_SHARE_MEMORY = typeof SharedArrayBuffer !== "undefined";

/** Where memory cannot be shared, a worker gets a copy of this with each message. */
export function sharedArray(length: number): Float64Array {
  return CAN_SHARE_MEMORY ? new Float64Array(new SharedArrayBuffer(8 * length)) : new Float64Array(length);
}
