// The tables by which a game's link checks and reads a tuning. They follow from the shapes, as the game's types do,
// so a link knows exactly the stages that its own export can run.
import { FAMILIES } from "../input/models";
import { CHOICES, type FieldShape, type RecordShape, RECORDS } from "./shapes";
import { snake, structName } from "./targets/c-types";

function typescriptField({ key, shape, isOptional }: FieldShape): string {
  let is: unknown = shape.kind;
  if (shape.kind === "record") is = shape.name;
  if (shape.kind === "choice") is = shape.options;
  return `${key}: { is: ${JSON.stringify(is)}${isOptional ? ", optional: true" : ""} },`;
}

export function typescriptLinkLines(): string[] {
  const entry = (name: string, fields: FieldShape[]): string[] => [
    `${JSON.stringify(name)}: {`,
    ...fields.map((field) => `  ${typescriptField(field)}`),
    "},",
  ];
  return RECORDS.flatMap(({ name, fields, variants }) => {
    if (!variants) return entry(name, fields);
    return Object.entries(variants).flatMap(([kind, keys]) => {
      const own = fields.filter(({ key }) => key === "kind" || keys.includes(key));
      return entry(`${name}: ${kind}`, own);
    });
  });
}

const fieldsName = ({ name }: { name: string }): string => `feel_${snake(name)}_fields_`;
const choicesName = ({ name }: { name: string }): string => `feel_${snake(name)}_choices_`;

/** A bit for each of the record's kinds that has this field, or 0 for a field that is always there. */
function kindsMask({ variants = {} }: RecordShape, key: string): number {
  return Object.values(variants).reduce((mask, keys, kind) => (keys.includes(key) ? mask | (1 << kind) : mask), 0);
}

function cField(record: RecordShape, { key, shape, isOptional }: FieldShape): string {
  const parts = [
    `"${key}"`,
    `FEEL_FIELD_${shape.kind.toUpperCase()}_`,
    `FEEL_MEMBER_(${structName(record)}, ${snake(key)})`,
    isOptional,
    kindsMask(record, key),
    shape.kind === "record" ? fieldsName(shape) : "NULL",
    shape.kind === "choice" ? choicesName(shape) : "NULL",
  ];
  return `    {${parts.join(", ")}},`;
}

export function cLinkLines(): string[] {
  const choices = CHOICES.map((choice) => {
    const words = [...choice.options.map((word) => `"${word}"`), "NULL"];
    return `static const char *const ${choicesName(choice)}[] = {${words.join(", ")}};`;
  });
  const records = RECORDS.flatMap((record) => [
    `static const FeelField_ ${fieldsName(record)}[] = {`,
    ...record.fields.map((field) => cField(record, field)),
    "    FEEL_LAST_FIELD_,",
    "};",
  ]);
  return [`#define FEEL_LAST_FAMILY_ ${FAMILIES.length}`, "", ...choices, "", ...records];
}
