import { html, nothing, type TemplateResult } from "lit";
import { numberBox } from "./text-box";

/** A number that a person may have typed stays as it is. A longer one, such as 7849 / 32767, gets three digits. */
export function forPeople(value: number): number {
  if (Number(value.toPrecision(4)) === value) return value;
  return Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(3));
}

/** A number box that shows a long number rounded, and exactly on hovering. The value itself is not changed. */
export function roundedBox(...[label, value, ...rest]: Parameters<typeof numberBox>): TemplateResult {
  const shown = forPeople(value);
  return html`<span class="contents" title=${shown === value ? nothing : `Exactly ${value}`}
    >${numberBox(label, shown, ...rest)}</span
  >`;
}
