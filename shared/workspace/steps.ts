// The way through the studio. Each game remembers which of these steps it has had.

export const STEPS = ["measure", "tune", "feel", "ship"] as const;
export type Step = (typeof STEPS)[number];

/** The step after the furthest one done: whoever starts by tuning is not sent back to measure. */
export function nextStep(done: readonly Step[]): Step | undefined {
  return STEPS[STEPS.findLastIndex((step) => done.includes(step)) + 1];
}
