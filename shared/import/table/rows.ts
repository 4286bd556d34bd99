import type { ByteSource } from "../../session/recording";
import { Lines } from "../lines";
import { lineError } from "../remarks";
import { COMMENT, splitRow, widthOf } from "./cells";
import type { Header } from "./header";

const MAX_LINES_IN_A_CELL = 50;

/** Walks a table's data, past blank rows, comments and repeats of the header. */
export class Rows {
  readonly lines: Lines;

  constructor(
    source: ByteSource,
    private readonly header: Header,
  ) {
    this.lines = new Lines(source);
    for (let i = 0; i < header.skippedLines; i++) this.lines.next();
  }

  next(): string[] | undefined {
    for (let text; (text = this.lines.next()) !== undefined;) {
      const startsWithDigit = text[0] >= "0" && text[0] <= "9";
      // A spreadsheet's error, such as #DIV/0!, is a bad value and no comment.
      if (!startsWithDigit && COMMENT.test(text) && !/^"?#(?:N\/A|[A-Z/0]+[!?])/.test(text)) continue;
      const cells = this.split(text);
      if (startsWithDigit) return cells;
      if (widthOf(cells) > 0 && !this.header.names.every((name, i) => name === cells[i]?.trim())) return cells;
    }
    return undefined;
  }

  private split(text: string): string[] {
    const line = this.lines.number;
    for (;;) {
      const { cells, isOpen } = splitRow(text, this.header.delimiter);
      if (!isOpen) return cells;
      if (this.lines.isUnfinished && this.lines.number === line) return cells.slice(0, -1);
      const more = this.lines.number - line < MAX_LINES_IN_A_CELL ? this.lines.next() : undefined;
      if (more === undefined) throw lineError(line, "a quotation mark is never closed");
      text += `\n${more}`;
    }
  }
}
