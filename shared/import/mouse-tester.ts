// MouseTester's log: a description, the CPI, and then a table in which Y is up.
import { applyFlags } from "../input/button-flags";
import type { Importer } from "./importer";
import { remark } from "./remarks";
import { openTable } from "./table/table";

const headerIndex = (head: string[]): number =>
  head
    .slice(0, 20)
    .findIndex((line) => /\bx ?count\b/i.test(line) && /\by ?count\b/i.test(line) && /time[\W_]*ms\b/i.test(line));

export const mouseTester: Importer = {
  format: "MouseTester",
  clock: "device",
  recognizes: (head) => headerIndex(head) >= 0,
  open(job) {
    const name = headerIndex(job.head) > 0 ? job.head[0].slice(0, 200).replace(/^["\s]+|[",;\s]+$/g, "") : undefined;
    const reading = openTable(job, { y: "up", timeUnit: "ms", names: { buttons: /^buttonflags$/i }, applyFlags });
    if (name === undefined && !job.hints.y) {
      const text = "by its columns it is MouseTester's, so Y is taken as positive up";
      job.found.remarks.push(remark(text, { set: { y: "down" } }));
    }
    return { ...reading, name };
  },
};
