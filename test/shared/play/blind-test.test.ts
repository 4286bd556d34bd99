import { describe, expect, it } from "vitest";
import { compareFigure, preferenceOf, verdictOf } from "../../../shared/play/blind-result";
import { BlindTest } from "../../../shared/play/blind-test";
import { FEWEST_DECISIVE, signTest } from "../../../shared/play/sign-test";

/** A takes 9 s and B 8 s. Each letter of `likes` is a round's favourite, and "-" is no difference. */
function played(likes, { length = likes.length, seed = 1 } = {}) {
  const test = new BlindTest(length, seed);
  for (const like of likes) {
    const first = test.next.arm;
    while (test.next) test.record({ timeMs: test.next.arm === "A" ? 9000 : 8000, missed: 0 });
    test.answer(like === "-" ? "neither" : like === first ? "first" : "second");
  }
  return test;
}

describe("the sign test", () => {
  it.each([
    [0, 0, 1],
    [3, 3, 1],
    [5, 0, 2 / 32],
    [0, 6, 2 / 64],
    [8, 1, (2 * 10) / 512],
    [2, 10, (2 * 79) / 4096],
    [15, 5, (2 * 21_700) / 2 ** 20],
  ])("gives %i to %i its exact two-sided p", (wins, losses, p) => {
    expect(signTest(wins, losses)).toBeCloseTo(p, 12);
  });

  it("knows the fewest rounds that can be significant", () => {
    expect(signTest(FEWEST_DECISIVE, 0)).toBeLessThan(0.05);
    expect(signTest(FEWEST_DECISIVE - 1, 0)).toBeGreaterThan(0.05);
  });
});

describe("a blind test", () => {
  it("plays both tunings on one course in each round, in an order that favours neither", () => {
    const test = new BlindTest(400, 9);
    while (!test.isOver) {
      const first = test.next;
      test.record({ timeMs: 1, missed: 0 });
      expect(test.next).toEqual({ arm: first.arm === "A" ? "B" : "A", courseSeed: first.courseSeed });
      test.record({ timeMs: 1, missed: 0 });
      test.answer("second");
    }
    expect(verdictOf(test).headline).toBe("No clear preference");
  });

  it("takes no answer before both runs", () => {
    const test = new BlindTest(6, 1);
    test.record({ timeMs: 1, missed: 0 });
    test.answer("first");
    expect(test.rounds).toEqual([]);
  });

  it.each([1, 2, 3])("credits answers and scores to the right tuning (seed %i)", (seed) => {
    const test = played("BBAB-B", { seed });
    expect(preferenceOf(test)).toMatchObject({ A: 1, B: 4, ties: 1 });
    expect(compareFigure(test, "timeMs")).toEqual({
      means: { A: 9000, B: 8000 },
      wins: { A: 0, B: 6, ties: 0, p: 2 / 64 },
    });
    expect(compareFigure(test, "overshoot").wins).toEqual({ A: 0, B: 0, ties: 6, p: 1 });
  });

  it.each([
    ["BBBBB", "Too few rounds to tell"],
    ["BBBBB----", "Too few rounds to tell"],
    ["BBBBBA", "No clear preference"],
    ["AAAAAA", "You preferred A"],
    ["BBBBABBBB", "You preferred B"],
  ])("judges %s: %s", (likes, headline) => {
    expect(verdictOf(played(likes)).headline).toBe(headline);
  });

  it("says when a result comes from stopping early", () => {
    const test = played("BBBBBB", { length: 12 });
    expect(verdictOf(test).detail).toContain("ended early");
    expect(verdictOf(played("BBBBBB")).detail).not.toContain("ended early");
  });
});
