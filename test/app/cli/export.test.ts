import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MANIFEST } from "../../../app/files/export-folder";
import { exportTuning, TARGETS } from "../../../shared/export/export";
import { EVERY_STAGE } from "../../shared/export/tunings";
import { feelbench } from "../../support/cli";
import { scratchFile, scratchFolder, tuningFile } from "../../support/files";

const withInner = (inner) => tuningFile({ controllers: [{ left: { radialDeadZone: { inner } } }] });
const exportC = (tuning, out, ...more) =>
  feelbench("export", "--tuning", tuning, "--target", "c", "--out", out, ...more);
const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

test("writes every target into one new folder, and lists the files", () => {
  const out = join(scratchFolder(), "game", "input");
  const expected = { [MANIFEST]: expect.any(String) };
  for (const { id } of TARGETS) {
    const { files } = exportTuning(EVERY_STAGE, id);
    const stdout = files.map(({ name }) => `${join(out, name)}\n`).join("");
    const result = feelbench("export", "--tuning", tuningFile(EVERY_STAGE), "--target", id, "--out", out);
    expect(result).toMatchObject({ status: 0, stdout, stderr: "" });
    for (const { name, text } of files) expected[name] = text;
  }
  expect(contents(out)).toEqual(expected);
  expect(exportC(withInner(0.3), out).status).toBe(0);
});

test("replaces its own files, even with changed line endings, and leaves current ones alone", () => {
  const out = scratchFolder();
  const [header, selfTest] = ["feelbench.h", "feelbench_selftest.c"].map((name) => join(out, name));
  exportC(withInner(0.11), out);
  const { ino } = statSync(selfTest);
  writeFileSync(header, readFileSync(header, "utf8").replaceAll("\n", "\r\n"));
  expect(exportC(withInner(0.22), out).status).toBe(0);
  expect(readFileSync(header, "utf8")).toContain("0.22");
  expect(statSync(selfTest).ino).toBe(ino);
});

test.each([
  ["someone else's file", (out) => writeFileSync(join(out, "feelbench.h"), "mine")],
  ["an edited file", (out) => exportC(withInner(0.1), out) && appendFileSync(join(out, "feelbench.h"), "// mine")],
  [
    "a file with a damaged manifest",
    (out) => exportC(withInner(0.1), out) && writeFileSync(join(out, MANIFEST), "<<<"),
  ],
])("writes nothing over %s, unless forced", (_, prepare) => {
  const out = scratchFolder();
  prepare(out);
  const before = contents(out);
  const refused = exportC(withInner(0.22), out);
  expect(refused).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^.*feelbench\.h.*--force.*\n$/),
  });
  expect(contents(out)).toEqual(before);
  expect(exportC(withInner(0.22), out, "--force").status).toBe(0);
  expect(contents(out)["feelbench.h"]).toContain("0.22");
});

test("--check writes nothing, and exits 1 with the files that are stale, edited or missing", () => {
  const out = join(scratchFolder(), "input");
  const [header, player] = ["feelbench.h", "feelbench_player.h"].map((name) => join(out, name));
  const check = (inner) => exportC(withInner(inner), out, "--check");
  expect(check(0.1)).toMatchObject({ status: 1, stdout: expect.stringContaining(header) });
  expect(existsSync(out)).toBe(false);

  exportC(withInner(0.1), out);
  writeFileSync(join(out, "mine.c"), "");
  writeFileSync(header, readFileSync(header, "utf8").replaceAll("\n", "\r\n"));
  const before = contents(out);
  expect(check(0.1)).toMatchObject({ status: 0, stdout: "" });
  expect(check(0.2)).toMatchObject({ status: 1, stdout: `${header}\n${join(out, "feelbench_vectors.h")}\n` });
  expect(contents(out)).toEqual(before);

  appendFileSync(header, "// mine");
  rmSync(player);
  expect(check(0.1)).toMatchObject({ status: 1, stdout: `${header}\n${player}\n` });
});

test("warns of a profile that depends on one unit, and still exports", () => {
  const result = exportC(tuningFile({ controllers: [{ model: "Mine", left: { center: [0.1, 0] } }] }), scratchFolder());
  expect(result).toMatchObject({ status: 0, stderr: expect.stringMatching(/warning: "Mine".*fit --ship/) });
});

test("bad input exits 2 with one line, and writes nothing", () => {
  const out = scratchFolder();
  mkdirSync(join(out, "feelbench_vectors.h"));
  const results = [
    [exportC(withInner(2), out), "radialDeadZone.inner"],
    [exportC(withInner(0.1), out, "--target", "rust"), "ts, c, csharp, gdscript"],
    [exportC(withInner(0.1), scratchFile("file", "")), "not a folder"],
    [exportC(withInner(0.1), out, "--force"), "feelbench_vectors.h: it is a folder"],
  ];
  for (const [{ status, stderr }, cause] of results) {
    expect([status, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
  }
  expect(readdirSync(out)).toEqual(["feelbench_vectors.h"]);
});
