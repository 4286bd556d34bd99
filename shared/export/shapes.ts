// The shape of a tuning as a game holds it, derived from the tuning file's schema, and so from the stages' own.
// Each language's types and tables are written from this, so a new stage or field needs no list kept in step.
import * as z from "zod";
import { CONTROLS } from "../input/controls";
import { contextSchema, controllerSchema } from "../tuning/tuning";

export type Shape = ScalarShape | ListShape | ChoiceShape | RecordShape;

export interface ScalarShape {
  /** A family is its place in the family constants, with 0 for none. */
  kind: "number" | "integer" | "boolean" | "text" | "family";
}

export interface ListShape {
  /** A curve is a list of [input, output]. An id is the number 0xVVVVPPPP. */
  kind: "curve" | "numbers" | "ids";
}

export interface ChoiceShape {
  kind: "choice";
  /** In words, such as "smoothing". Each language spells it its own way. */
  name: string;
  options: string[];
}

export interface RecordShape {
  kind: "record";
  name: string;
  fields: FieldShape[];
  /** For a record that comes in several kinds: the keys that each has. `fields` holds those of all. */
  variants?: Record<string, string[]>;
}

export interface FieldShape {
  key: string;
  shape: Shape;
  isOptional: boolean;
}

type Schema = z.core.JSONSchema.JSONSchema;

/** These belong to one physical pad, or to the studio. */
const UNSHIPPED_KEYS = ["bypass", "center", "radii", "bias"];
/** A tuning file may leave these out. `shipped.ts` fills them in, so that no runtime has to. */
const FILLED_IN = [...Object.keys(CONTROLS), "family", "sensitivity", "transitionMs", "profile gyro"];

const propertiesOf = (schema: Schema): Record<string, Schema> => (schema.properties ?? {}) as Record<string, Schema>;
const isShipped = (key: string): boolean => !UNSHIPPED_KEYS.includes(key);

/** What lies directly in a profile or context is named after it: "profile stick". A stage is named by its key. */
function nameOf(key: string, parent: string): string {
  if (parent !== "profile" && parent !== "context") return key;
  return `${parent} ${CONTROLS[key as keyof typeof CONTROLS] ?? key}`;
}

function recordOf(schema: Schema, name: string): RecordShape {
  const shipped = Object.entries(propertiesOf(schema)).filter(([key]) => isShipped(key));
  const fields = shipped.map(([key, inner]) => {
    const isRequired =
      schema.required?.includes(key) || FILLED_IN.includes(key) || FILLED_IN.includes(`${name} ${key}`);
    return { key, shape: shapeOf(inner, key, name), isOptional: !isRequired };
  });
  return { kind: "record", name, fields };
}

/** One record with the fields of every kind, since C and C# have no handy union. */
function mergedKinds(kinds: Schema[], name: string): RecordShape {
  const variants: Record<string, string[]> = {};
  const properties: Record<string, Schema> = {};
  for (const { kind, ...own } of kinds.map(propertiesOf)) {
    if (!Object.keys(own).every(isShipped)) continue;
    variants[String(kind.const)] = Object.keys(own);
    Object.assign(properties, own);
  }
  const { fields } = recordOf({ properties, required: kinds.flatMap(({ required = [] }) => required) }, name);
  const choice: ChoiceShape = { kind: "choice", name, options: Object.keys(variants) };
  return { kind: "record", name, fields: [{ key: "kind", shape: choice, isOptional: false }, ...fields], variants };
}

function shapeOf(schema: Schema, key: string, parent: string): Shape {
  if (key === "ids" || key === "family") return { kind: key };
  const alternatives = schema.oneOf ?? schema.anyOf;
  if (alternatives?.[0].type === "object") return mergedKinds(alternatives, nameOf(key, parent));
  const { type } = alternatives?.[0] ?? schema;
  if (type === "object") return recordOf(schema, nameOf(key, parent));
  if (type === "array") return { kind: (schema.items as Schema).type === "array" ? "curve" : "numbers" };
  if (type === "string" && schema.enum) return { kind: "choice", name: key, options: schema.enum.map(String) };
  if (type === "string") return { kind: "text" };
  if (type === "number" && (alternatives ?? schema.enum)) return { kind: "integer" };
  if (type === "number" || type === "integer" || type === "boolean") return { kind: type };
  throw new Error(`export has no type for ${parent}.${key}`);
}

export const PROFILE_SHAPE = recordOf(z.toJSONSchema(controllerSchema), "profile");
export const CONTEXT_SHAPE = recordOf(z.toJSONSchema(contextSchema), "context");

function namedIn(shape: Shape): (RecordShape | ChoiceShape)[] {
  if (shape.kind === "choice") return [shape];
  return shape.kind === "record" ? [...shape.fields.flatMap((field) => namedIn(field.shape)), shape] : [];
}

const everyNamed = [PROFILE_SHAPE, CONTEXT_SHAPE].flatMap(namedIn);
const distinct = [...new Map(everyNamed.map((shape) => [`${shape.kind} ${shape.name}`, shape])).values()];

export const CHOICES = distinct.filter((shape) => shape.kind === "choice");
/** Each comes after those that it holds. */
export const RECORDS = distinct.filter((shape) => shape.kind === "record");
