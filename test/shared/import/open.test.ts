import fc from "fast-check";
import { expect, it } from "vitest";
import { openRecording } from "../../../shared/import/open";
import { previewImport } from "../../../shared/import/preview";
import { MAX_RECORDING_BYTES } from "../../../shared/session/recording";
import { summarize } from "../../../shared/session/session";
import { damaged, SEEDED } from "../../support/arbitraries";
import { bytesOf, FILES, read, sourceOf } from "./fixtures";

/** Damage that leaves each line well formed, and so gets past the first checks. */
const withOtherDigits = (text) =>
  fc.array(fc.tuple(fc.nat(), fc.constantFrom(..."0123456789")), { minLength: 1, maxLength: 6 }).map((edits) => {
    const characters = [...text];
    const places = [...text.matchAll(/\d/g)].map(({ index }) => index);
    for (const [n, digit] of edits) characters[places[n % places.length]] = digit;
    return bytesOf(characters.join(""));
  });

it.each(Object.entries(FILES))("gives sound samples or a one-line refusal for damaged %s", (_, text) => {
  const property = fc.property(fc.oneof(damaged(bytesOf(text)), withOtherDigits(text)), (bytes) => {
    // A preview lets any error but an InputError through.
    const { problem, guess } = previewImport(sourceOf(bytes));
    if (problem !== undefined) {
      expect(problem.text).toMatch(/^[^\r\n]+$/);
      return;
    }
    const { all } = read(bytes);
    expect(read(bytes, guess).all).toEqual(all);
    for (const samples of all) {
      expect(Object.values(samples).flat().every(Number.isFinite)).toBe(true);
      expect(samples.time).toEqual(samples.time.map(Math.abs).sort((a, b) => a - b));
    }
  });
  fc.assert(property, SEEDED);
});

it("refuses a bad last row on opening, before any part is asked for", () => {
  expect(() => openRecording(sourceOf(`t,dx\n${"0,1\n".repeat(100_000)}0,x\n`))).toThrow("line 100002:");
});

it("streams: the first samples come before most of the file is read again", () => {
  const source = sourceOf(`time_ms,dx\n${Array.from({ length: 300_000 }, (_, i) => `${i},1\n`).join("")}`);
  let furthest = 0;
  const spy = (offset, length) => {
    furthest = offset + length;
    return source.read(offset, length);
  };
  for (const part of openRecording({ size: source.size, read: spy }).parts()) if (part.kind === "samples") break;
  expect(furthest).toBeLessThan(source.size / 4);
});

it("refuses a file past the size limit without reading it", () => {
  expect(() => openRecording({ size: MAX_RECORDING_BYTES + 1, read: () => expect.unreachable() })).toThrow("4 GiB");
});

it("trusts a report rate only where the format holds the reports' own times", () => {
  const polled = Object.keys(FILES).filter((format) => read(FILES[format]).devices[0].clock === "poll");
  expect(polled).toEqual(["jstest", "Stick Analyzer", "CSV"]);
  expect(read(FILES.MouseTester, { rateHz: 500 }).devices[0].clock).toBe("poll");
});

it("keeps flags out of the notes that a session stores, and out of a refusal in the window", () => {
  const stored = Object.values(FILES).flatMap((text) => summarize(openRecording(sourceOf(text)).parts()).notes);
  expect(stored).toContain("stick Y is taken as positive up");
  expect(stored.join()).not.toContain("--");
  expect(previewImport(sourceOf("t,lx\n0,0\n1,100\n")).problem).toEqual({
    text: 'line 3: "lx" is 100, outside -1:1',
    remedies: [{ give: "range" }],
  });
});
