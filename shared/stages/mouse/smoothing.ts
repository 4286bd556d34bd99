import * as z from "zod";
import { defineMouseStage } from "../stage";
import type { Filter } from "./filter";
import { fixedLag } from "./fixed-lag";
import { halfLife } from "./half-life";
import { oneEuro } from "./one-euro";
import { weightedHistory } from "./weighted-history";

const schema = z.discriminatedUnion("kind", [weightedHistory.schema, halfLife.schema, oneEuro.schema, fixedLag.schema]);
export type Smoothing = z.infer<typeof schema>;

export const FILTERS: Readonly<Record<Smoothing["kind"], Filter<Smoothing>>> = {
  "fixed-lag": fixedLag,
  "weighted-history": weightedHistory,
  "half-life": halfLife,
  "one-euro": oneEuro,
};

const options = Object.values(FILTERS).map(({ title, initial }) => ({ label: title, value: initial }));

export const smoothing = defineMouseStage({
  key: "smoothing",
  layer: "context",
  title: "Smoothing",
  purpose: "Spreads each frame's movement over the next ones. It trades lag for less jitter, and loses no distance.",
  schema,
  initial: fixedLag.initial,
  initialIsNeutral: false,
  fields: ({ kind }) => [{ kind: "choice", path: [], label: "Filter", options }, ...FILTERS[kind].fields],
  create: (params) => FILTERS[params.kind].create(params),
});
