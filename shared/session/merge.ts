// Walks any number of devices together in time order, at a cost that follows the number of samples.
import { strideOf } from "../input/kinds";
import { Cursor } from "./cursor";
import type { Part, Recording } from "./recording";
import type { Summary } from "./session";

/** How much of the quieter devices may be held in memory. Each device beyond that takes a pass over the file. */
const MAX_HELD_BYTES = 128 * 2 ** 20;

/** A cursor for each device, in their order. The busiest always streams, and the others are read in one pass. */
export function cursorsOf(recording: Pick<Recording, "parts">, devices: Summary["devices"]): Cursor[] {
  const held = new Map<number, Part[]>();
  let heldBytes = 0;
  for (const { device, count } of devices.toSorted((a, b) => a.count - b.count).slice(0, -1)) {
    heldBytes += count * strideOf(device) * Float64Array.BYTES_PER_ELEMENT;
    if (heldBytes <= MAX_HELD_BYTES) held.set(device.id, []);
  }
  if (held.size > 0) {
    for (const part of recording.parts()) if (part.kind === "samples") held.get(part.deviceId)?.push(part);
  }
  return devices.map(({ device }) => {
    const parts = held.get(device.id);
    return new Cursor(parts ? { parts: () => parts } : recording, device);
  });
}

/** Yields a cursor's index for each sample, and then advances that cursor. Of two at one time, the first goes first. */
export function* inTimeOrder(cursors: readonly Cursor[]): Generator<number> {
  const compare = (a: number, b: number): number => cursors[a].timeMs - cursors[b].timeMs || a - b;
  // A binary heap, with the earliest on top. A sorted list is one already.
  const heap = [...cursors.keys()].sort(compare);
  while (heap.length > 0 && cursors[heap[0]].timeMs < Infinity) {
    const [top] = heap;
    yield top;
    cursors[top].advance();
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) < 0) child++;
      if (compare(top, heap[child]) < 0) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = top;
  }
}
