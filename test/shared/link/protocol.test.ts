import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../shared/errors";
import { parseFrame } from "../../../shared/link/frame";
import { isLocalOrigin, padOf, parseMessage } from "../../../shared/link/protocol";
import { frameBytes, HELLO, stateOf } from "../../support/link-frames";

const SEEDED = { seed: 17, numRuns: 500 };

function readOrRefuse(read) {
  try {
    return read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return undefined;
  }
}

test("a frame's numbers land in their places", () => {
  const results = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
  const samples = [[4, 10, 20, 30, 0, 1, 0]];
  const bytes = frameBytes({
    clockMs: 99,
    dtMs: 8,
    lx: 0.1,
    ry: -0.4,
    rt: 0.6,
    dy: 7,
    results,
    bias: [1, 2, 3],
    samples,
  });
  expect(parseFrame(bytes)).toMatchObject({
    clockMs: 99,
    input: {
      dtMs: 8,
      left: { x: 0.1, y: 0 },
      right: { x: 0, y: -0.4 },
      rightTrigger: 0.6,
      mouse: { dx: 0, dy: 7 },
      motion: [{ dtMs: 4, gx: 10, gy: 20, gz: 30, ax: 0, ay: 1, az: 0 }],
    },
    results: { left: [1, 2], leftTurn: [3, 4], rightTurn: [7, 8], triggers: [9, 10], gyroTurn: [13, 14] },
    bias: { x: 1, y: 2, z: 3 },
  });
});

test("any bytes are refused, or give a frame whose input is finite", () => {
  const ofFrameLength = fc.nat(3).chain((samples) => {
    const length = 28 + 7 * samples;
    return fc.float64Array({ minLength: length, maxLength: length }).map(({ buffer }) => new Uint8Array(buffer));
  });
  let read = 0;
  const holds = (bytes) => {
    const frame = readOrRefuse(() => parseFrame(bytes));
    if (!frame) return;
    read++;
    expect(JSON.stringify([frame.clockMs, frame.input, frame.bias])).not.toContain("null");
  };
  fc.assert(fc.property(fc.oneof(fc.uint8Array({ maxLength: 400 }), ofFrameLength), holds), SEEDED);
  expect(read).toBeGreaterThan(50);
});

test("any text is refused with a message, or read", () => {
  const keys = fc.constantFrom(...Object.keys(stateOf()), "left", "name", "protocol", "__proto__");
  const damaged = fc
    .tuple(fc.constantFrom(HELLO, stateOf()), keys, fc.jsonValue())
    .map(([message, key, value]) => JSON.stringify({ ...message, [key]: value }));
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), damaged), (text) => void readOrRefuse(() => parseMessage(text))),
    SEEDED,
  );
  expect(() => parseMessage("[".repeat(60_000))).toThrow("it is not JSON");
  expect(() => parseMessage(JSON.stringify(stateOf({ vendor: -1 })))).toThrow("vendor: must be at least 0");
});

test("a game's name cannot steer a terminal", () => {
  expect(parseMessage(JSON.stringify({ ...HELLO, name: "a\u001b[2J\nb" })).name).toBe("a [2J b");
});

test("a pad is known by its ids and family, where the game gives them", () => {
  expect(padOf(stateOf({ vendor: 0x054c, product: 0x0ce6, family: 5 }))).toEqual({ usbId: "054c:0ce6", family: "ps5" });
  expect(padOf(stateOf({ family: 99 }))).toEqual({});
});

test.each([
  [undefined, true],
  ["http://localhost:5173", true],
  ["https://game.localhost", true],
  ["http://127.0.0.1:8000", true],
  ["http://[::1]:8000", true],
  ["file://", true],
  ["null", false],
  ["", false],
  ["https://example.com", false],
  ["http://localhost.example.com", false],
  ["http://127.0.0.1.example.com", false],
  ["http://notlocalhost", false],
  ["http://192.168.1.5:5173", false],
])("the origin %s is local: %s", (origin, isLocal) => expect(isLocalOrigin(origin)).toBe(isLocal));
