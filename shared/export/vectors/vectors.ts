// The test vectors that every export carries, so that a game's own toolchain can be checked against the studio.
import { Random } from "../../math/random";
import type { Shipped } from "../shipped";
import { calibratorVectors } from "./calibrator";
import { controlVectors } from "./controls";
import { playerVectors } from "./player";
import type { Row } from "./rows";

export function vectorsOf(shipped: Shipped): Row[] {
  return [...controlVectors(shipped, new Random(1)), ...playerVectors(shipped, new Random(2)), ...calibratorVectors()];
}
