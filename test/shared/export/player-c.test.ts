// What the vectors cannot show of the C player: its mistakes, its saves, and that it allocates nothing.
import fc from "fast-check";
import { expect, test } from "vitest";
import { exportTuning } from "../../../shared/export/export";
import { playerSchema } from "../../../shared/tuning/player";
import { damaged, SEEDED } from "../../support/arbitraries";
import { PLAYED, SAVES } from "./played";
import { buildAndRun } from "./toolchains";

const SANITIZED = [
  "-std=c99",
  "-Wall",
  "-Wextra",
  "-Werror",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
];
const runIt = [["gcc", ...SANITIZED, "game.c", "-lm", "-o", "game"], ["./game"]];

/** The lines that a program with this body prints. */
function linesOf(body, commands = runIt, otherFiles = []) {
  const text = `#include <stdlib.h>
#include "feelbench_calibration.h"
static FeelPlayer player;
int main(void) {
${body}
    return 0;
}
`;
  const files = [...exportTuning(PLAYED, "c").files, { name: "game.c", text }, ...otherFiles];
  const { status, output } = buildAndRun({ commands: () => commands }, files, []);
  expect(status, output).toBe(0);
  return output.trimEnd().split("\n");
}

test("a misspelt context is reported once, and the camera turns on", () => {
  const lines = linesOf(String.raw`
    const FeelInput input = {.right_x = 1};
    for (int frame = 0; frame < 3; frame++) {
        if (feel_player_set_context(&player, "on fot")) return 1;
        feel_player_update(&player, &input, 100);
    }
    printf("%g\n", player.yaw_deg);`);
  expect(lines).toEqual(["18", 'Feelbench: no context is named "on fot"']);
});

test("a flick of the mouse lands in full, and the mix stays whole, however many switches overlap", () => {
  const lines = linesOf(String.raw`
    double yaw_deg = 0, least_x = 1;
    for (int frame = 0; frame < 300; frame++) {
        const FeelInput input = {.left_x = 1, .mouse_x = frame == 0 ? 2000 : 0};
        feel_player_update(&player, &input, 4);
        yaw_deg += player.yaw_deg;
        least_x = fmin(least_x, player.left.x);
        feel_player_set_context(&player, feel_context_name((FeelContext)(FEEL_CONTEXT_SLOW_0 + frame % 6)));
    }
    printf("%g %g\n", yaw_deg, least_x);`);
  expect(lines).toEqual(["100 1"]);
});

test("input that is not finite, or huge, leaves nothing behind", () => {
  const lines = linesOf(String.raw`
    const double values[] = {NAN, INFINITY, -INFINITY, 1e300, -1e99, 1e-320, 0};
    FeelCalibrator calibrator = {0};
    for (int i = 0; i < 7 * 7; i++) {
        const double v = values[i % 7], w = values[i / 7];
        const FeelGyroSample sample = {w, v, w, v, w, v, w};
        const FeelInput input = {v, w, w, v, v, w, v, w, &sample, 1, false};
        feel_set_option(&player.options, FEEL_OPTION_RIGHT_EXPONENT, v);
        feel_player_update(&player, &input, w);
        feel_calibrate(&calibrator, &input, 16);
        if (!isfinite(player.yaw_deg + player.pitch_deg + player.left.x + player.left_trigger)) return 1;
    }
    const FeelGyroSample turning = {10, 0, -100, 0, 0, 1, 0};
    const FeelInput input = {.right_x = 1, .gyro = &turning, .gyro_count = 1};
    for (int i = 0; i < 2000; i++) feel_player_update(&player, &input, 10);
    printf("%.2f\n", player.yaw_deg);`);
  expect(lines).toEqual(["2.80"]);
});

/** Loads each text from memory of just its size, where the sanitizer sees any overrun, and saves it again. */
function resaved(texts) {
  const saves = { name: "saves", text: Buffer.concat(texts.flatMap((text) => [Buffer.from(text), Buffer.of(0)])) };
  const body = String.raw`
    static char all[1 << 20];
    char saved[FEEL_SAVED_OPTIONS_SIZE];
    FILE *file = fopen("saves", "rb");
    const size_t size = fread(all, 1, sizeof all, file);
    fclose(file);
    for (const char *at = all; at < all + size; at += strlen(at) + 1) {
        char *text = strcpy(malloc(strlen(at) + 1), at);
        feel_set_option(&player.options, FEEL_OPTION_FLICK_STICK, 1);
        const bool was_loaded = feel_load_options(&player.options, text);
        feel_save_options(&player.options, saved, sizeof saved);
        printf("[%s, %s]\n", was_loaded ? "true" : "false", saved);
        free(text);
    }`;
  return linesOf(body, runIt, [saves]).map((line) => JSON.parse(line));
}

test("loads any save as TypeScript does, and even a damaged one gives options that replay reads", () => {
  const bytes = new TextEncoder().encode(SAVES[1][0] + SAVES[5][0]);
  const spoilt = fc.sample(damaged(bytes), { seed: SEEDED.seed, numRuns: 1000 });
  const results = resaved([...SAVES.map(([text]) => text), ...spoilt]);
  expect(results.slice(0, SAVES.length)).toEqual(SAVES.map(([, kept]) => [kept !== undefined, kept ?? {}]));
  expect(results.length).toBeGreaterThan(1000);
  for (const [, options] of results) expect(playerSchema.parse(options)).toEqual(options);
});

test("every option at its longest fits the stated size, and too small a buffer gets no text", () => {
  const [saved, small] = linesOf(String.raw`
    char saved[FEEL_SAVED_OPTIONS_SIZE], small[20];
    for (int i = 0; i < FEEL_OPTION_COUNT; i++) feel_set_option(&player.options, (FeelOption)i, 0.333333333);
    if (!feel_save_options(&player.options, saved, sizeof saved)) return 1;
    if (feel_save_options(&player.options, small, sizeof small)) return 1;
    printf("%s\n[%s]\n", saved, small);`);
  expect(playerSchema.parse(JSON.parse(saved)).right.exponent).toBe(0.333333);
  expect(small).toBe("[]");
});

test("no function of the player calls for memory", () => {
  const compile = ["gcc", "-std=c99", "-fkeep-inline-functions", "-c", "game.c"];
  const called = linesOf("(void)player;", [compile, ["nm", "--undefined-only", "game.o"]]).join();
  expect(called).toContain("sqrt");
  expect(called).not.toMatch(/alloc|free|dup/);
});
