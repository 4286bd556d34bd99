import { valueAt } from "../../stages/edit";
import { FILTERS, type Smoothing } from "../../stages/mouse/smoothing";

/** "Weighted history: history size 10 frames, weight 0.5". */
export function describeSmoothing(smoothing: Smoothing | undefined): string {
  if (!smoothing) return "No smoothing";
  const { title, fields } = FILTERS[smoothing.kind];
  const values = fields.map((field) => {
    const parts = [
      field.label === title ? "" : field.label.toLowerCase(),
      valueAt(smoothing, field.path),
      "unit" in field ? field.unit : "",
    ];
    return parts.join(" ").trim();
  });
  return `${title}: ${values.join(", ")}`;
}
