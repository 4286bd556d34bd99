/** What a system's mouse reader tells, besides the reports that it puts in the outbox. */
export interface MouseListener {
  /** After each burst of events. */
  onInput(): void;
  /** For each move: whether it was a movement, or only a position, which holds no counts and is left out. */
  onMove(isRelative: boolean): void;
}

/**
 * Remote desktops, virtual machines and tablets report positions. The returned function takes each move, and calls
 * `tell` with a failure when the first is a position, and without one if a real mouse moves after all.
 */
export function watchForAbsolutePointer(tell: (failure?: string) => void): MouseListener["onMove"] {
  let heard: "nothing" | "positions" | "movement" = "nothing";
  return (isRelative) => {
    if (isRelative) {
      if (heard === "positions") tell();
      heard = "movement";
    } else if (heard === "nothing") {
      heard = "positions";
      tell("the pointer reports positions and not movement, as on a remote desktop, a virtual machine or a tablet");
    }
  };
}
