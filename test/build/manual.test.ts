import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/files";

const inDocs = readdirSync(join(root, "docs"), { recursive: true }).filter((path) => path.endsWith(".md"));
const PAGES = ["README.md", ...inDocs.map((path) => join("docs", path))];

/** As GitHub makes them from the headings. */
function anchorsOf(path) {
  const headings = [...readFileSync(path, "utf8").matchAll(/^#+ (.+)$/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const from = join(root, page);
  const links = [...readFileSync(from, "utf8").matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [file, anchor] = link.split("#");
    const to = file ? join(dirname(from), file) : from;
    return !existsSync(to) || (anchor && !anchorsOf(to).includes(anchor));
  });
  expect(broken).toEqual([]);
});
