// The import dialog's controls, one for each hint, and an importer's remarks in the words of those controls.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { InputError, quoted } from "../../../shared/errors";
import {
  ACCEL_UNITS,
  COLUMN_ROLES,
  type ColumnRole,
  GYRO_UNITS,
  type Hints,
  TIME_UNITS,
} from "../../../shared/import/hints";
import type { Preview } from "../../../shared/import/preview";
import type { Range } from "../../../shared/import/ranges";
import type { Remark, Remedy } from "../../../shared/import/remarks";
import { CHANNEL_INFO } from "../../../shared/input/kinds";
import { KNOWN_MODELS, type Model } from "../../../shared/input/models";
import { parseTyped } from "../../../shared/stages/edit";
import { textBox } from "../../controls/text-box";
import { labelled, select } from "../../controls/widgets";

export interface Correcting {
  preview: Preview;
  /** What the user has said so far. */
  hints: Hints;
  /** The game's own profiles, which may be for models that Feelbench does not know. */
  profiles: readonly Model[];
  correct(change: Hints): unknown;
  /** Moves the focus to the control with this label. */
  goTo(label: string): void;
}

type Setting = Exclude<keyof Hints, "columns">;

const LABELS: Record<Setting, string> = {
  model: "Controller model",
  timeUnit: "Time unit",
  rateHz: "Rows a second",
  y: "Positive Y is",
  range: "Stick range",
  triggerRange: "Trigger range",
  gyroUnit: "Gyro unit",
  accelUnit: "Accelerometer unit",
  decimal: "Decimal mark",
};
const CHOICES = {
  timeUnit: TIME_UNITS,
  y: ["up", "down"],
  gyroUnit: GYRO_UNITS,
  accelUnit: ACCEL_UNITS,
  decimal: ["point", "comma"],
};

const roleTitle = (role: ColumnRole): string => (role === "time" ? "Time" : CHANNEL_INFO[role].title);
const columnLabel = (role: ColumnRole): string => `Column for ${roleTitle(role)}`;
const describeValue = (value: unknown): string => (Array.isArray(value) ? value.join(" to ") : String(value ?? ""));

/** "0 to 255", "0:255", "0..255" or "0-255". A blank box asks for the guess. */
function parseRange(typed: string): Range | undefined {
  if (typed.trim() === "") return undefined;
  const ends = typed.split(/to|:|\.\.|(?<=\d\s*)[-–]/).map(parseTyped);
  if (ends.length === 2 && ends.every(Number.isFinite) && ends[0] < ends[1]) return [ends[0], ends[1]];
  throw new InputError(`${quoted(typed)} is not a range. Give the lower end and then the upper, such as 0 to 255.`);
}

function parseRate(typed: string): number | undefined {
  if (typed.trim() === "") return undefined;
  const rateHz = parseTyped(typed.replace(/hz\s*$/i, ""));
  if (rateHz > 0 && Number.isFinite(rateHz)) return rateHz;
  throw new InputError(`${quoted(typed)} is not a rate. Give a number above 0, such as 125.`);
}

function modelSelect({ hints, profiles, correct }: Correcting): TemplateResult {
  const idsByName = new Map(
    [...KNOWN_MODELS, ...profiles].flatMap(({ model, ids }) => (ids[0] ? [[model, ids[0]]] : [])),
  );
  const namesById = new Map([...idsByName].map(([name, id]) => [id, name]));
  const options = [[undefined, "automatic"] as const, ...namesById];
  return select<string | undefined>(LABELS.model, options, hints.model, (model) => correct({ model }));
}

function settingControl(setting: Setting, correcting: Correcting): TemplateResult {
  const { preview, hints, correct } = correcting;
  const label = LABELS[setting];
  const value = hints[setting] ?? preview.guess[setting];
  if (setting === "model") return modelSelect(correcting);
  if (setting === "rateHz") {
    return textBox(label, describeValue(value), (typed) => correct({ rateHz: parseRate(typed) }), "if no times");
  }
  if (setting === "range" || setting === "triggerRange") {
    return textBox(label, describeValue(value), (typed) => correct({ [setting]: parseRange(typed) }), "0 to 255");
  }
  const options = [undefined, ...CHOICES[setting]].map((choice) => [choice, choice ?? "automatic"] as const);
  return select<unknown>(label, options, value, (choice) => correct({ [setting]: choice }));
}

/** Those that apply to this file, that the user has set, or that a remedy asks for. */
function shownSettings({ preview, hints }: Correcting): Setting[] {
  const remedies = [...preview.remarks, preview.problem].flatMap((remark) => remark?.remedies ?? []);
  const asked = remedies.flatMap((remedy) => ("set" in remedy ? Object.keys(remedy.set) : remedy.give));
  if (preview.firstRows.length > 0) asked.push("rateHz");
  if (preview.sketches.some(({ device }) => device.kind === "pad")) asked.push("model");
  const settings = Object.keys(LABELS) as Setting[];
  return settings.filter((setting) => asked.includes(setting) || (hints[setting] ?? preview.guess[setting]));
}

function columnSelect(role: ColumnRole, { preview, hints, correct }: Correcting): TemplateResult {
  const names = ["", ...preview.available].map((name) => [name, name || "none"] as const);
  // Only what was chosen is sent, so that the other columns can follow it to its pad.
  const choose = (name?: string): unknown => correct({ columns: { [role]: name } });
  if (role === "buttons" && preview.hasButtonColumns) {
    return select<string | undefined>(columnLabel(role), [[undefined, "a column each"], ...names], undefined, choose);
  }
  return select(columnLabel(role), names, hints.columns?.[role] ?? preview.guess.columns?.[role] ?? "", choose);
}

export function corrections(correcting: Correcting): TemplateResult {
  const { available, guess } = correcting.preview;
  const roles = available.length === 0 ? [] : COLUMN_ROLES.filter((role) => !guess.columns || role in guess.columns);
  const settingRow = (setting: Setting): TemplateResult =>
    labelled(LABELS[setting], settingControl(setting, correcting));
  return html`<div class="corrections">${repeat(shownSettings(correcting), String, settingRow)}</div>
    <div class="corrections">
      ${repeat(roles, String, (role) => labelled(roleTitle(role), columnSelect(role, correcting)))}
    </div>`;
}

function describeChange({ columns = {}, ...settings }: Hints): string {
  const leftOut = Object.keys(columns).join(", ");
  const changes = Object.entries(settings).map(
    ([setting, value]) => `${LABELS[setting as Setting]} ${describeValue(value)}`,
  );
  return leftOut ? `Leave out ${leftOut}` : `Use “${changes.join(", ")}”`;
}

/** A remedy that is ready takes one click. One that needs an answer leads to its control. */
function remedyButton(remedy: Remedy, { correct, goTo }: Correcting): TemplateResult | typeof nothing {
  const link = (text: string, act: () => unknown): TemplateResult =>
    html` <button class="link" @click=${act}>${text}</button>`;
  if ("set" in remedy) return link(describeChange(remedy.set), () => correct(remedy.set));
  const { give, role } = remedy;
  if (give !== "columns") return link(`Set “${LABELS[give]}”`, () => goTo(LABELS[give]));
  return role ? link(`Choose the column for ${roleTitle(role)}`, () => goTo(columnLabel(role))) : nothing;
}

export function remarkWithRemedies({ text, remedies }: Remark, correcting: Correcting): TemplateResult {
  return html`${text[0].toUpperCase()}${text.slice(1)}.${remedies.map((remedy) => remedyButton(remedy, correcting))}`;
}
