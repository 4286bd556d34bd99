// The SDL3 adapter with two players, built as C++ against the real SDL3, with stand-in pads.
import { execFileSync, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { sdlCompilerFlags } from "../../../build/setup/sdl.mjs";
import { exportTuning } from "../../../shared/export/export";
import { DUALSENSE, FakePad } from "../../support/fake-pad";
import { scratchFolder } from "../../support/files";
import { compilePreload } from "../../support/preload";
import { PLAYED } from "./played";
import { requireTools } from "./toolchains";

const GAME = String.raw`
#include "feelbench_sdl3.h"
static FeelSdl players[2];
int main() {
    SDL_Init(SDL_INIT_GAMEPAD);
    for (;;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) return 0;
            feel_sdl_event(players, 2, &event);
        }
        for (FeelSdl &feel : players) {
            feel_sdl_update(&feel, 100);
            const FeelPlayer &player = feel.player;
            const char *model = feel.pad ? feel_player_profile(&player)->model : "no pad";
            printf("%s %.2f %.2f %.2f;", model, player.left.y + 0.0, player.pitch_deg + 0.0, player.right_trigger);
        }
        puts("");
        fflush(stdout);
        SDL_Delay(10);
    }
}
`;

test.runIf(process.platform === "linux")("each player gets a pad and its profile, with Y up", async ({ skip }) => {
  requireTools({ needs: ["g++"] }, skip);
  const cwd = scratchFolder();
  for (const { name, text } of [...exportTuning(PLAYED, "c").files, { name: "game.cpp", text: GAME }]) {
    writeFileSync(join(cwd, name), text);
  }
  const strict = ["-std=c++11", "-Wall", "-Wextra", "-Werror", "-pedantic", "-Wshadow", "-Wconversion"];
  execFileSync("g++", [...strict, "game.cpp", ...(await sdlCompilerFlags()), "-o", "game"], { cwd });

  // The tuning lists another pad of this one's family.
  const xboxOne = new FakePad(cwd, 0, { id: "045e:02ea", name: "Microsoft X-Box One S pad" });
  const dualSense = new FakePad(cwd, 1, DUALSENSE);
  const env = { LD_PRELOAD: compilePreload("fake-pad", cwd), SDL_JOYSTICK_DEVICE: `${xboxOne.path}:${dualSense.path}` };
  const game = spawn(join(cwd, "game"), { env });
  onTestFinished(() => {
    game.kill("SIGKILL");
    dualSense.unplug();
  });
  let newest = "";
  createInterface(game.stdout).on("line", (line) => (newest = line));
  const shows = (...players) => expect.poll(() => newest, { timeout: 20_000 }).toBe(`${players.join(";")};`);

  await shows("Series 0.00 0.00 0.00", "DualSense 0.00 0.00 0.00");
  xboxOne.send({ ly: 0.6, ry: -1, rt: 1 });
  dualSense.send({ ly: -0.55 });
  await shows("Series 0.50 -12.00 1.00", "DualSense -0.50 0.00 0.00");
  xboxOne.unplug();
  await shows("no pad 0.00 0.00 0.00", "DualSense -0.50 0.00 0.00");
});
