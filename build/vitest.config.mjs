import { defineConfig } from "vitest/config";
import { root } from "./setup/system.mjs";

/**
 * @param {string} name
 * @param {string[]} include
 * @param {number} groupOrder Groups run one after another, so that the real window has the machine to itself.
 */
const project = (name, include, groupOrder, fileParallelism = true) => ({
  test: { name, root, include, fileParallelism, sequence: { groupOrder }, testTimeout: 180_000, hookTimeout: 600_000 },
});

export default defineConfig({
  test: {
    root,
    projects: [
      project("unit", ["test/{shared,app,build,renderer}/**/*.test.ts"], 0),
      project("e2e", ["test/e2e/**/*.test.ts"], 1, false),
      project("field", ["test/field/**/*.test.ts"], 2, false),
      project("platforms", ["test/platforms/**/*.test.ts"], 3, false),
    ],
  },
});
