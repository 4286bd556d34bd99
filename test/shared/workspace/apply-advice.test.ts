import { expect, test } from "vitest";
import { demoPadTrack } from "../../../shared/demo/demo";
import { fitUnit } from "../../../shared/recommend/fit";
import { withPrerequisites } from "../../../shared/workspace/apply-advice";

test("a unit's dead zone is never applied without the centre and shape that it relies on", () => {
  const { recommendations } = fitUnit(demoPadTrack()).left;
  const stagesFor = (index) => withPrerequisites(recommendations, recommendations[index]).map(({ stage }) => stage);
  expect([0, 3].map(stagesFor)).toEqual([["center"], ["center", "shape", "radialDeadZone"]]);
});
