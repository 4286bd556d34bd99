// Everything that the studio keeps: a profile per controller model, a calibration per unit, and the games.
// It is never changed in place, so an earlier value is an undo step.
import * as z from "zod";
import { center } from "../stages/stick/center";
import { shape } from "../stages/stick/shape";
import { CONTEXT_PRESETS } from "../tuning/presets";
import { contextSchema, controllerSchema, nameSchema } from "../tuning/tuning";

const profileSchema = z.strictObject({
  id: z.int(),
  /** Its centre and gate are those last set on any unit. A live pad uses only its own, from `units`. */
  controller: controllerSchema,
  /** The devices without USB ids that use it. */
  deviceNames: z.array(z.string()),
  /** Earlier states, newest first, each with the time (ms since 1970) at which it was replaced. */
  revisions: z.array(z.strictObject({ replacedAt: z.number(), controller: controllerSchema })),
});
export type Profile = z.infer<typeof profileSchema>;

const calibrationSchema = z.strictObject({ center: center.schema.optional(), shape: shape.schema.optional() });
const unitSchema = z.strictObject({ key: z.string(), left: calibrationSchema, right: calibrationSchema });
export type Unit = z.infer<typeof unitSchema>;

export const gameSchema = z.strictObject({
  id: z.int(),
  name: nameSchema,
  contexts: z.array(contextSchema).min(1),
  currentContext: z.string(),
  /** When a tuning file was last opened into it. Undo takes this back too, which tells the game from its file. */
  openedAt: z.number().optional(),
});
export type Game = z.infer<typeof gameSchema>;

export const workspaceSchema = z.strictObject({
  profiles: z.array(profileSchema),
  units: z.array(unitSchema),
  games: z.array(gameSchema).min(1),
  currentGame: z.int(),
  /** Ids are never used twice, since a game's link to its file is kept by id. */
  nextId: z.int(),
});
export type Workspace = z.infer<typeof workspaceSchema>;

export const NEW_WORKSPACE: Workspace = {
  profiles: [],
  units: [],
  games: [{ id: 1, name: "My game", contexts: [...CONTEXT_PRESETS], currentContext: CONTEXT_PRESETS[0].name }],
  currentGame: 1,
  nextId: 2,
};

/** The list with `entry` in place of the first that matches, or else added at the end. */
export function upsert<T>(list: readonly T[], matches: (other: T) => boolean, entry: T): T[] {
  return list.some(matches) ? list.with(list.findIndex(matches), entry) : [...list, entry];
}
