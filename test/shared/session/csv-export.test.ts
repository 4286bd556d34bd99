import { expect, it } from "vitest";
import { sessionCsvLines } from "../../../shared/session/csv-export";
import { read } from "../import/fixtures";

const track = (id, kind, channels, ...rows) => [
  { kind: "device", device: { id, kind, channels, name: kind, source: "synthetic", clock: "device" } },
  { kind: "samples", deviceId: id, rows: Float64Array.from(rows.flat()) },
];
const csvOf = (...parts) => `${[...sessionCsvLines({ parts: () => parts.flat() })].join("\n")}\n`;

const FULL = track(
  7,
  "pad",
  ["lx", "ly", "rx", "ry", "lt", "rt", "buttons"],
  [1 / 3, 0.1 + 0.2, -1, 1e-9, 1.02, 0, 1, 5],
  [9, 0, 0, 0, 0, 0.5, 0, 2 ** 31],
);
const ONE_STICK = track(3, "pad", ["lx", "ly"], [2, 0.5, -0.5, 0, 0, 0, 0, 0]);
const MOUSE = track(4, "mouse", ["dx", "dy", "buttons"], [2, -3, 4, 1], [10, 0, 0.25, 0]);

it("writes one device as a plain table, with markers in rows of their own", () => {
  expect(csvOf(MOUSE, { kind: "marker", timeMs: 5, name: "flick" })).toBe(
    'time_ms,dx,dy,buttons,marker\n2,-3,4,1,\n5,,,,"flick"\n10,0,0.25,0,\n',
  );
});

it("reads back as the same samples, for two pads and a mouse", () => {
  const { tracks } = read(csvOf(FULL, ONE_STICK, MOUSE));
  expect(tracks.map(({ device, rows }) => [device.channels, rows])).toEqual(
    [FULL, ONE_STICK, MOUSE].map(([{ device }, { rows }]) => [device.channels, rows]),
  );
});

it.each(["=SUM(A1)", "+1", "-1", "@x", "\t=1", "007", "'quoted", 'two\n"lines", here', ""])(
  "keeps the marker %j as text",
  (name) => {
    const csv = csvOf(MOUSE, { kind: "marker", timeMs: 20, name });
    expect(csv).toMatch(/\n20,,,,"['a-z]/);
    expect(read(csv).markers).toEqual([{ timeMs: 20, name }]);
  },
);

it("reads the file three times, however many devices it has, and keeps time order", () => {
  const mice = Array.from({ length: 200 }, (_, id) =>
    track(id, "mouse", ["dx"], [(id * 37) % 50, id, 0, 0], [60, id, 0, 0]),
  );
  let passes = 0;
  const [, ...lines] = sessionCsvLines({ parts: () => (passes++, mice.flat()) });
  const rows = lines.map((line) => line.split(",").map(Number));
  expect([passes, rows.length]).toEqual([3, 400]);
  expect(rows).toEqual(rows.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]));
  expect(rows.every(([, device, dx]) => device === dx + 1)).toBe(true);
});

it("writes a pad's sensors after its buttons", () => {
  const pad = track(0, "pad", ["lx", "gy", "az"], [2, 0.5, 0, 0, 0, 0, 0, 0, 0, -90, 0, 0, 0, 1]);
  expect(csvOf(pad)).toBe("time_ms,lx,gy,az,marker\n2,0.5,-90,1,\n");
});
