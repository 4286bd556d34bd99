import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../errors";
import type { ByteSource } from "../session/recording";
import { lineError } from "./remarks";

const BLOCK_BYTES = 2 ** 18;
const MAX_LINE_CHARS = 2 ** 20;
/** Enough to get past the comments that describe a large device. */
const HEAD_CHARS = 2 ** 18;

/** Walks a text file with one block in memory. It is UTF-8 unless a byte order mark says otherwise, with any line end. */
export class Lines {
  /** The number of the line last read, from 1. */
  number = 0;
  /** Whether that line is the last and has no line end, so that it may have been cut off. */
  isUnfinished = false;
  private readonly decoder: InstanceType<typeof TextDecoder>;
  private lines: string[] = [];
  private at = 0;
  private rest = "";
  private offset = 0;

  constructor(private readonly source: ByteSource) {
    this.decoder = new TextDecoder(getBOMEncoding(source.read(0, 3)) ?? "utf-8");
  }

  next(): string | undefined {
    while (this.at === this.lines.length) {
      if (this.offset < this.source.size) this.readBlock();
      else if (this.rest === "") return undefined;
      else this.takeRest();
    }
    this.number++;
    return this.lines[this.at++];
  }

  private takeRest(): void {
    this.lines = [this.rest];
    this.at = 0;
    this.rest = "";
    this.isUnfinished = true;
  }

  private readBlock(): void {
    if (this.rest.length > MAX_LINE_CHARS) throw lineError(this.number + 1, "longer than the limit of 1 MiB");
    const bytes = this.source.read(this.offset, BLOCK_BYTES);
    this.offset += BLOCK_BYTES;
    const stream = this.offset < this.source.size;
    const text = this.rest + this.decoder.decode(bytes, { stream });
    // A block can end between the two halves of a Windows line end.
    const held = stream && text.endsWith("\r") ? "\r" : "";
    this.lines = text.includes("\r") ? text.slice(0, text.length - held.length).split(/\r\n?|\n/) : text.split("\n");
    this.rest = (this.lines.pop() ?? "") + held;
    this.at = 0;
  }
}

export function headOf(source: ByteSource): string[] {
  const lines = new Lines(source);
  const head: string[] = [];
  for (let size = 0, line; size < HEAD_CHARS && (line = lines.next()) !== undefined; size += line.length + 1) {
    if (head.length === 0 && line.includes("\0")) {
      throw new InputError("it is neither a Feelbench session nor text; save a log or a spreadsheet as UTF-8 CSV");
    }
    head.push(line);
  }
  return head;
}
