import { expect, test } from "vitest";
import { watchForAbsolutePointer } from "../../../app/capture/process/mouse-listener";

function toldAfter(...moves) {
  const told = [];
  const onMove = watchForAbsolutePointer((failure) => told.push(failure ?? "it works"));
  for (const move of moves) onMove(move === "counts");
  return told;
}

test("a pointer that reports positions is named once, until a real mouse moves", () => {
  const named = expect.stringContaining("remote desktop");
  expect(toldAfter("position", "position")).toEqual([named]);
  expect(toldAfter("position", "counts", "position")).toEqual([named, "it works"]);
  expect(toldAfter("counts", "position")).toEqual([]);
});
