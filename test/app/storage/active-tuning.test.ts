import { expect, test } from "vitest";
import { ActiveTuning } from "../../../app/storage/active-tuning";
import { lookingAtContext } from "../../../shared/workspace/games";
import { tuningOf } from "../../../shared/workspace/shipping";
import { NEW_WORKSPACE } from "../../../shared/workspace/workspace";
import { DEFAULT_INNER, demo, edit, zone } from "../../shared/workspace/pads";

const withInner = (inner) => edit(NEW_WORKSPACE, demo, zone(inner));

test("subscribers follow a drag, its taking back and a finished edit, until they leave", () => {
  const active = new ActiveTuning(NEW_WORKSPACE);
  const life = new AbortController();
  const seen = [];
  active.subscribe(
    ({ tuning, isDragged }) => seen.push([tuning.otherPads.left.radialDeadZone.inner, isDragged]),
    life.signal,
  );
  active.drag(tuningOf(withInner(0.1)));
  expect(active.current.workspace).toBe(NEW_WORKSPACE);
  active.drag(undefined);
  active.commit(withInner(0.2));
  active.drag(undefined);
  life.abort();
  active.commit(withInner(0.3));
  expect(seen).toEqual([
    [0.1, true],
    [DEFAULT_INNER, false],
    [0.2, false],
  ]);
});

test("the tuning stays the same object when only another context is looked at", () => {
  const active = new ActiveTuning(NEW_WORKSPACE);
  const { tuning } = active.current;
  active.commit(structuredClone(lookingAtContext(NEW_WORKSPACE, "driving")));
  expect(active.current.tuning).toBe(tuning);
  expect(active.current.game.currentContext).toBe("driving");
});
