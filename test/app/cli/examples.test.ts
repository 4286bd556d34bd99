import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { feelbench } from "../../support/cli";
import { root } from "../../support/files";

const EXAMPLES = join(root, "docs/examples");
const games = readdirSync(EXAMPLES, { withFileTypes: true }).filter((entry) => entry.isDirectory());

test.each(games.map(({ name }) => name))("the %s example's tuning passes the audit on worn pads", (game) => {
  const { status, stdout } = feelbench("audit", "--tuning", join(EXAMPLES, game, "tuning.json"), "--worn", "0.1");
  expect(status, stdout).toBe(0);
});
