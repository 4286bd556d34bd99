// The check-up, the fit and the audit on small synthetic inputs, each made after a fault that players report.
import { describe, expect, test } from "vitest";
import { feelbench, parseTable } from "../support/cli";
import { reference, scratchFile } from "../support/files";

const caseFile = (name) => reference(`cases/${name}`);
const analyze = (name) => JSON.parse(feelbench("analyze", caseFile(name), "--json").stdout);
const lengthOf = ({ lx, ly }) => Math.hypot(lx, ly);

/** A fit to ship, and then a replay and an audit with that fit. */
function loop(name) {
  const file = caseFile(name);
  const fitted = feelbench("fit", "--ship", file);
  const tuning = scratchFile("fit.json", fitted.stdout);
  return {
    profile: JSON.parse(fitted.stdout).controllers[0],
    reasons: fitted.stderr,
    rows: parseTable(feelbench("replay", file, "--tuning", tuning).stdout),
    audit: feelbench("audit", "--tuning", tuning, file),
  };
}

function auditUnder(name, controller) {
  const controllers = [{ model: "Pad", ids: [], ...controller }];
  const tuning = scratchFile("tuning.json", JSON.stringify({ feelbench: 1, controllers, contexts: [] }));
  return feelbench("audit", "--tuning", tuning, caseFile(name));
}

const TIGHT = { left: { radialDeadZone: { inner: 0.1, outer: 0.05 } } };

describe("sticks", () => {
  test("one slip is no dent, and is mentioned", () => {
    const { profile, reasons, audit } = loop("one-slip.csv");
    expect(profile.left.radialDeadZone.outer).toBeCloseTo(0.03, 2);
    expect(Math.min(...analyze("one-slip.csv").left.rim.lowest)).toBeGreaterThan(0.98);
    for (const text of [reasons, audit.stdout]) expect(text).toContain("the thumb slipping");
    expect(audit.status).toBe(0);
  });

  test.each([
    ["heavy-drift-045.csv", "Heavy drift", 1400],
    ["rest-spikes.csv", "Spikes at rest", 3900],
  ])("%s is named and cured, and fails a tight zone", (name, title, restsUntilMs) => {
    const { rows, reasons, audit } = loop(name);
    expect(reasons).toContain(title);
    const atRest = [...rows.filter(({ time_ms }) => time_ms < restsUntilMs), ...rows.slice(-50)];
    expect(Math.max(...atRest.map(lengthOf))).toBe(0);
    expect(audit.status).toBe(0);
    expect(auditUnder(name, TIGHT)).toMatchObject({ status: 1, stdout: expect.stringContaining(title) });
  });

  test.each([
    ["one-side-short.csv", "Short side. It reaches only 0.55 to the left."],
    ["y-wraps.csv", "Full down reads as full up"],
    ["clone-axial-gap.csv", "Snaps to the axes"],
  ])("%s fails by name, and the sweep is not blamed", (name, words) => {
    expect(loop(name).audit).toMatchObject({ status: 1, stdout: expect.stringContaining(words) });
    const { stdout } = feelbench("analyze", caseFile(name));
    expect(stdout).toContain(words);
    expect(stdout).not.toMatch(/incomplete|Roll the stick/);
  });

  test("slow ringing is named and removed", () => {
    const { rows, reasons } = loop("ringing.csv");
    expect(reasons).toContain("Slow ringing");
    expect(reasons).not.toMatch(/Margin: -/);
    // The first flick goes to the right, and has crossed the centre by 9,650 ms.
    const ringing = rows.filter(({ time_ms }) => time_ms >= 9650 && time_ms < 10_100);
    expect(Math.max(...ringing.map(lengthOf))).toBe(0);
  });

  test("a clicked stick is not at rest", () => {
    const { right } = analyze("thumb-on-clicked-stick.csv");
    expect(right).toMatchObject({ restCenter: null, setAside: [expect.stringContaining("clicked 12 times")] });
  });

  test("the quieter of two pads fails a zone that it drifts through", () => {
    const { status, stdout } = auditUnder("second-pad-drifts.csv", TIGHT);
    expect(status).toBe(1);
    expect(stdout.match(/^fault: .*/gm)).toEqual([expect.stringMatching(/#2: .*Drift/)]);
  });
});

describe("triggers", () => {
  test("one that reaches neither end is fitted to run from 0 to 1", () => {
    const pulls = loop("trigger-32-224.csv").rows.map(({ lt }) => lt);
    expect([Math.min(...pulls), Math.max(...pulls)]).toEqual([0, 1]);
    expect(auditUnder("trigger-32-224.csv", TIGHT).stdout).toMatch(/fault: .*Rests part-pulled[^]*fault: .*Short pull/);
  });

  test("one that rests half pulled is named", () => {
    expect(analyze("trigger-rests-half.csv").flaws).toMatchObject([
      { control: "leftTrigger", severity: "fault", detail: expect.stringContaining("rests at 0.50") },
    ]);
  });
});

test("a mouse's spikes are counted and named", () => {
  const { mouse, flaws } = analyze("pointer-lock-spike.csv");
  expect(mouse.spikes.first.map(({ dx }) => dx)).toEqual([-380, -380, -380]);
  expect(flaws).toMatchObject([{ title: "Spikes" }]);
});

test.each([
  ["bt-pairs.events", /Report rate +2(49|50)\.\d Hz, in bursts of 3/],
  ["bt-stalls.events", /Stalls\. 19 stalls of about 3\d ms/],
  ["button-only-reports.events", /Report rate +not measured/],
])("the rate of %s is put into words", (name, words) => {
  expect(feelbench("analyze", caseFile(name)).stdout).toMatch(words);
});
