// Everything that the studio keeps: a profile per controller model, a calibration per unit, and the games.
// It is never changed in place, so an earlier value is an undo step.
import * as z from "zod";
import { gyroSensor } from "../stages/gyro/sensor";
import { center } from "../stages/stick/center";
import { shape } from "../stages/stick/shape";
import { CONTEXT_PRESETS } from "../tuning/presets";
import { contextSchema, controllerSchema, nameSchema } from "../tuning/tuning";

/** The id of the profile "Any other pad", which a tuning file holds as `otherPads`. */
export const OTHER_PADS_ID = 0;

/** When a revision stopped being the present state, in ms since 1970. */
const replacedAt = z.number();

const profileSchema = z.strictObject({
  id: z.int(),
  /** Its centre and gate are those last set on any unit. A live pad uses only its own, from `units`. */
  controller: controllerSchema,
  /** A spare, such as a duplicate, can be edited and compared, but no pad gets it and it does not ship. */
  isSpare: z.boolean().optional(),
  /** The pads without USB ids that were calibrated with it. */
  deviceNames: z.array(z.string()),
  /** Earlier states, newest first. */
  revisions: z.array(z.strictObject({ replacedAt, controller: controllerSchema })),
});
export type Profile = z.infer<typeof profileSchema>;

const stickCalibrationSchema = z.strictObject({ center: center.schema.optional(), shape: shape.schema.optional() });

/** What belongs to one physical pad. */
const unitSchema = z.strictObject({
  key: z.string(),
  left: stickCalibrationSchema,
  right: stickCalibrationSchema,
  gyro: gyroSensor.schema.optional(),
});
export type Unit = z.infer<typeof unitSchema>;

const gameSchema = z.strictObject({
  id: z.int(),
  name: nameSchema,
  contexts: z.array(contextSchema).min(1),
  /** Earlier states of its contexts, deleted ones included, newest first. */
  revisions: z.array(z.strictObject({ replacedAt, context: contextSchema })).optional(),
  /** The name of the context that is being looked at. */
  currentContext: z.string(),
  /**
   * When a tuning file was last opened into it. The game's link to its file holds the same time. Undoing the opening
   * changes only this one, which shows that the game no longer holds what the file does.
   */
  openedAt: z.number().optional(),
});
export type Game = z.infer<typeof gameSchema>;

export const workspaceSchema = z.strictObject({
  profiles: z.array(profileSchema),
  /**
   * What "Any other pad" is until it is edited: if set, the widest dead zones of the other profiles, as for a tuning
   * file without `otherPads`; else the default profile.
   */
  othersGetWidest: z.boolean().optional(),
  units: z.array(unitSchema),
  /** The keys of the takes that the user has left out of their model's fit. */
  leftOutTakes: z.array(z.string()).optional(),
  games: z.array(gameSchema).min(1),
  /** The id of the game that is being looked at. */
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
