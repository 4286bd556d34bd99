// What the tests of the C and TypeScript players share.
import { tuningOf } from "./tunings";

const zone = (inner) => ({ radialDeadZone: { inner, outer: 0 } });
const smoothing = { kind: "half-life", halfLifeMs: 20 };

export const PLAYED = tuningOf({
  controllers: [
    { model: "Series", ids: ["045e:0b12"], left: zone(0.2) },
    { model: "DualSense", ids: ["054c:0ce6"], left: zone(0.1) },
  ],
  contexts: [
    { name: "on foot", right: { look: {} }, mouse: { smoothing }, gyro: { space: "world" } },
    { name: "aiming", transitionMs: 100, right: { look: { yawDegPerS: 60 } }, mouse: { sensitivity: { gain: 0.5 } } },
    { name: "menu", left: { steps: {} } },
    ...[0, 1, 2, 3, 4, 5].map((i) => ({ name: `slow ${i}`, transitionMs: 1000 })),
  ],
});

const ALL_KINDS = {
  swapSticks: true,
  left: { innerDeadZone: 0.05, invertY: false },
  leftTrigger: { outerDeadZone: 0 },
  gyro: { space: "local", scaleX: 10 },
};

/** A save's text, and the options that it gives. Undefined where it is refused. */
export const SAVES = [
  ["{}", {}],
  [JSON.stringify(ALL_KINDS), ALL_KINDS],
  [`\uFEFF${JSON.stringify(ALL_KINDS, null, "\t").replaceAll("\n", "\r\n")}\r\n`, ALL_KINDS],
  ['{"right":{"scaleX":99,"scaleY":-1,"exponent":15e-1}}', { right: { scaleX: 10, scaleY: 0.1, exponent: 1.5 } }],
  ['{"right":{"scaleX":1e999,"scaleY":null,"invertX":1,"exponent":"2"},"gyro":{"space":"outer"},"mouse":3}', {}],
  // As a later export might write it.
  [
    '{"new":[{"swapSticks":true}],"note":"a \\"}\\" b","mouse":{"new":{"scaleX":3},"scaleY":2},"scaleX":4}',
    { mouse: { scaleY: 2 } },
  ],
  ['{"swapSticks":true,"right":{"scaleX":1', undefined],
  ['[{"swapSticks":true}]', undefined],
  ["", undefined],
];
