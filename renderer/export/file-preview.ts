import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { type ExportedFile, previewOf, type TargetId, TARGETS } from "../../shared/export/export";
import { counted } from "../../shared/text";
import type { Tuning } from "../../shared/tuning/tuning";
import { AppElement } from "../controls/element";
import { select } from "../controls/widgets";
import { derived, watch } from "../state/signals";
import { BackgroundWork } from "../work/background-work";
import { copyButton } from "./copy-button";
import { ExportState } from "./export-state";
import { highlighted } from "./highlight";

/** Colouring and laying out much more than this would stall the window. */
const MOST_SHOWN_CHARACTERS = 60_000;

function shownPartOf(text: string): string {
  if (text.length <= MOST_SHOWN_CHARACTERS) return text;
  return text.slice(0, text.lastIndexOf("\n", MOST_SHOWN_CHARACTERS) + 1);
}

interface Request {
  tuning: Tuning;
  target: TargetId;
}

/** The files that exporting would write. The main one is quick to make. The rest can take seconds, in a worker. */
@customElement("fb-file-preview")
export class FilePreview extends AppElement {
  /** `files` is undefined when making them was cancelled. */
  @state() private made?: { request: Request; files?: ExportedFile[] };

  @derived private get request(): Request {
    return { tuning: this.app.editor.tuning, target: this.app.stateOf(ExportState).target };
  }

  @derived private get mainFile(): ExportedFile {
    return previewOf(this.request.tuning, this.request.target);
  }

  /** The main file's comes first. */
  private get names(): string[] {
    return TARGETS.filter(({ id }) => id === this.request.target).flatMap(({ runtime }) => Object.keys(runtime));
  }

  private get shownName(): string {
    const { names } = this;
    return names.find((name) => name === this.app.stateOf(ExportState).fileName) ?? names[0];
  }

  protected override firstUpdated(): void {
    const work = new BackgroundWork(this.app.shell, "Making the code", this.signal);
    const make = async (request: Request | undefined): Promise<void> => {
      if (!request) return;
      const files = await work.run("exportedFiles", request.tuning, request.target);
      if (request === this.request) this.made = { request, files };
    };
    watch(() => (this.shownName === this.names[0] ? undefined : this.request), make, this.signal);
  }

  private code(file: ExportedFile): unknown {
    const extension = file.name.replace(/.*\./, "");
    const code = guard([file], () => highlighted(shownPartOf(file.text), extension));
    return keyed(
      file.name,
      html`<pre class="grow scroll" tabindex="0" role="region" aria-label=${file.name}>${code}</pre>`,
    );
  }

  protected override render(): TemplateResult {
    const { names, shownName } = this;
    const made = this.made?.request === this.request ? this.made : undefined;
    const file = shownName === names[0] ? this.mainFile : made?.files?.find(({ name }) => name === shownName);
    const options = names.map((name) => [name, name] as const);
    const isCutShort = file && file.text.length > MOST_SHOWN_CHARACTERS;
    const waiting = html`<p class="empty dim">${made ? "The preview was cancelled." : "Making the code…"}</p>`;
    return html`<div class="row">
        <h3>${counted(names.length, "file")}</h3>
        ${select("File", options, shownName, (name) => (this.app.stateOf(ExportState).fileName = name))}
        <span class="grow dim">${isCutShort ? "Only its start is shown." : nothing}</span>
        ${file ? copyButton(this.app, "Copy the file", file.name, file.text) : nothing}
      </div>
      ${file ? this.code(file) : waiting}`;
  }
}
