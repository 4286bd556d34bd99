// What ships is what the window shows, and nothing is destroyed by surprise.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseTuning } from "../../shared/tuning/file";
import { isLinux, newBench } from "../support/bench";
import { DUALSENSE, XBOX_360 } from "../support/fake-pad";

const POLL = { timeout: 15_000 };
const innerBox = (studio) => studio.page.getByRole("textbox", { name: "Inner", exact: true });
const row = (studio, name) => studio.page.getByRole("listitem", { name, exact: true });

const commented = (inner) => `{
  "feelbench": 1,
  // Measured on three pads.
  "controllers": [{ "model": "Xbox", "ids": ["045e:028e"], "left": { "radialDeadZone": { "inner": ${inner} } } }],
  "contexts": [{ "name": "walk" }]
}
`;

/** Puts another file in its place, as git does. */
function replaceFile(path, text) {
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}

describe.runIf(isLinux)("the workspace", () => {
  test("with no pad, a file's profile is edited and saved with its comments, and follows changes on disk", async () => {
    const bench = await newBench();
    const studio = await bench.launch();
    const path = join(bench.folder, "tuning");
    const inner = () => innerBox(studio).inputValue();
    const title = () => studio.withWindow((window) => window.getTitle());
    writeFileSync(path, commented(0.11));
    await studio.open(path);
    await studio.button("Open into this game").click();
    await expect.poll(inner, POLL).toBe("0.11");
    await expect.poll(title, POLL).toBe("My game – tuning – Feelbench");

    await innerBox(studio).fill("0.12");
    await studio.clickMenu("save");
    await expect.poll(() => readFileSync(path, "utf8"), POLL).toBe(commented(0.12));
    await expect.poll(title, POLL).toBe("My game – tuning – Feelbench");

    replaceFile(path, `<<<<<<< ours\n${commented(0.13)}`);
    await studio.notice("cannot be read");
    replaceFile(path, commented(0.13));
    await studio.notice("has been reloaded");
    expect([await inner(), await studio.page.locator(".notice.error").count()]).toEqual(["0.13", 0]);

    await studio.type("Inner", "0.14");
    await expect.poll(title, POLL).toContain("tuning (not up to date)");
    replaceFile(path, commented(0.15));
    await studio.button("Keep my edits").waitFor();
    expect(await inner()).toBe("0.14");
    await studio.button("Reload").click();
    await expect.poll(inner, POLL).toBe("0.15");

    await studio.open(path);
    await studio.button("Open as a new game").click();
    await studio.notice("“My game” has no file");
    await innerBox(studio).fill("0.16");
    await studio.quit();
    expect(bench.stored().profiles[0].controller.left.radialDeadZone.inner).toBe(0.16);

    replaceFile(path, commented(0.17));
    const next = await bench.launch();
    await next.button("Keep my edits").click();
    await next.choose("Context", "walk");
    await next.clickMenu("games");
    await next.choose("Game", "My game");
    await next.page.getByText("Tuning file: none yet").waitFor();
    expect([...studio.errors, ...next.errors]).toEqual([]);
  });

  test("saves in quick succession ask nothing, and the last one is written though the app quits at once", async () => {
    const bench = await newBench();
    const studio = await bench.launch();
    const path = join(bench.folder, "game.json");
    writeFileSync(path, commented(0.11));
    await studio.open(path);
    await studio.button("Open into this game").click();
    await studio.type("Inner", "0.12");
    await studio.page.evaluate(async () => {
      const saves = [];
      for (let i = 0; i < 20; i++) {
        saves.push(feelbench.call("saveTuningFile", { chooseFile: false }));
        await new Promise((resolve) => setTimeout(resolve));
      }
      await Promise.all(saves);
    });
    expect(await studio.questions()).toEqual([]);

    await innerBox(studio).fill("0.13");
    await studio.inMain(({ app, Menu }) => {
      Menu.getApplicationMenu().getMenuItemById("save").click();
      app.quit();
    });
    await studio.exited;
    expect(readFileSync(path, "utf8")).toBe(commented(0.13));
  });

  test("a number that is being typed when its pad is unplugged goes to that pad's profile, and to no other", async () => {
    const bench = await newBench();
    const studio = await bench.launch({ pads: [XBOX_360, DUALSENSE] });
    await studio.choose("Controller", "PS5 Controller");
    await innerBox(studio).fill("0.41");
    studio.pads[1].unplug();
    await studio.notice("was disconnected");
    await studio.page.keyboard.press("Enter");
    expect(await innerBox(studio).inputValue()).toBe("0.24");
    await studio.quit();
    const inners = bench
      .stored()
      .profiles.map(({ controller }) => [controller.model, controller.left.radialDeadZone.inner]);
    expect(inners).toEqual([["DualSense", 0.41]]);
  });

  test("the second half of a double click does not reach what a closed dialog was covering", async () => {
    const studio = await (await newBench()).launch();
    const { page } = studio;
    const slider = await page.locator("fb-stage-controls input[type=range]").first().boundingBox();
    await studio.clickMenu("profiles");
    await studio.button("Done").evaluate((button, { x, y }) => {
      Object.assign(button.style, { position: "fixed", left: `${x}px`, top: `${y}px` });
    }, slider);
    await page.mouse.dblclick(slider.x + 10, slider.y + slider.height / 2);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await studio.button("Undo").isDisabled()).toBe(true);
  });

  test("profiles and games are managed without surprises, and the file holds what the window shows", async () => {
    const bench = await newBench();
    const studio = await bench.launch({ pads: [XBOX_360] });
    const { page } = studio;
    const pickIn = async (name, menu, item) => {
      await row(studio, name).getByRole("button", { name: menu, exact: true }).click();
      await page.getByRole("menuitem", { name: item }).click();
    };
    await studio.clickMenu("profiles");
    await row(studio, "Any other pad").getByRole("button", { name: "Edit" }).click();
    await studio.button("Done").click();
    await studio.type("Inner", "0.3");
    await studio.clickMenu("profiles");
    await page.getByText("has no profile, so it gets “Any other pad”").waitFor();
    await studio.pick("Add a model", "DualShock 4");
    await row(studio, "DualShock 4").getByRole("button", { name: "Duplicate" }).dblclick();
    await pickIn("DualShock 4 copy", "Use", "Use for this pad");
    await row(studio, "DualShock 4").getByRole("button", { name: "Delete" }).dblclick();
    expect(await page.locator("dialog li").evaluateAll((rows) => rows.map(({ ariaLabel }) => ariaLabel))).toEqual([
      "DualShock 4 copy",
      "Any other pad",
    ]);
    expect(await studio.accessibilityFaults()).toEqual([]);
    await studio.button("Done").click();

    await studio.clickMenu("newGame");
    await page.getByRole("textbox", { name: "Name" }).fill("Rally");
    expect(await studio.accessibilityFaults()).toEqual([]);
    await page.getByRole("button", { name: "Racing" }).click();
    await studio.clickMenu("games");
    await studio.button("Duplicate game").dblclick();
    await studio.button("Delete game").dblclick();
    await expect.poll(() => bench.stored().games.map(({ name }) => name), POLL).toEqual(["My game", "Rally"]);

    const path = join(bench.folder, "rally.json");
    await studio.choose("Game", "Rally");
    await studio.answerDialogs({ path });
    await studio.button("Save").click();
    await studio.notice("Saved");
    const left = { radialDeadZone: { inner: 0.3 } };
    expect(parseTuning(readFileSync(path))).toMatchObject({
      controllers: [{ ids: expect.arrayContaining([XBOX_360.id]), family: "xbox360", left }],
      otherPads: { left },
      contexts: [{ name: "driving" }, { name: "menu" }],
    });

    // The window has profiles that this file lacks, and they would be exported.
    writeFileSync(path, '{"feelbench": 1, "contexts": [{"name": "walk"}]}');
    await studio.notice("has been reloaded");
    expect(await studio.withWindow((window) => window.getTitle())).toContain("not up to date");
    await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();

    // A button that is meant to be pressed again and again counts both clicks.
    await page.getByRole("dialog").getByRole("button", { name: "Undo" }).dblclick();
    await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => bench.stored().games.map(({ name }) => name), POLL).toEqual(["My game"]);
    expect(studio.errors).toEqual([]);
  });
});
