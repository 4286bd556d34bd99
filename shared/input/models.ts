// Which controller a USB id is. A model keeps one profile however it is connected.
import * as z from "zod";

export const FAMILIES = ["xbox360", "xboxone", "ps3", "ps4", "ps5", "switchpro"] as const;
/** What an engine that gives no ids can still tell about a pad. */
export type Family = (typeof FAMILIES)[number];

export const usbIdSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[0-9a-f]{4}:[0-9a-f]{4}$/, 'must be "vendor:product" in hexadecimal, such as "045e:028e"');

export interface Model {
  model: string;
  /** `vendor:product` in lower-case hexadecimal, one for each way of connecting. */
  ids: string[];
  family?: Family;
}

/** What Steam Input shows a game in place of the real pad. */
export const STEAM_VIRTUAL_PAD_ID = "28de:11ff";

export const KNOWN_MODELS: readonly Model[] = [
  { model: "Xbox 360 Controller", family: "xbox360", ids: ["045e:028e", "045e:028f", "045e:0719", "045e:02a1"] },
  { model: "Xbox One Controller", family: "xboxone", ids: ["045e:02d1", "045e:02dd"] },
  { model: "Xbox One S Controller", family: "xboxone", ids: ["045e:02ea", "045e:02e0", "045e:02fd", "045e:0b20"] },
  { model: "Xbox Series Controller", family: "xboxone", ids: ["045e:0b12", "045e:0b13"] },
  { model: "Xbox Elite Series 2 Controller", family: "xboxone", ids: ["045e:0b00", "045e:0b05", "045e:0b22"] },
  // Windows' driver gives this one id to most Xbox One and Series pads.
  { model: "Xbox One or Series Controller", family: "xboxone", ids: ["045e:02ff"] },
  { model: "DualShock 3", family: "ps3", ids: ["054c:0268"] },
  { model: "DualShock 4", family: "ps4", ids: ["054c:05c4", "054c:09cc", "054c:0ba0"] },
  { model: "DualSense", family: "ps5", ids: ["054c:0ce6"] },
  { model: "DualSense Edge", family: "ps5", ids: ["054c:0df2"] },
  { model: "Switch Pro Controller", family: "switchpro", ids: ["057e:2009"] },
  { model: "Steam Deck", ids: ["28de:1205"] },
  { model: "Steam Input virtual pad", ids: [STEAM_VIRTUAL_PAD_ID] },
];

export function formatUsbId(vendor: number, product: number): string | undefined {
  const hex = (value: number): string => value.toString(16).padStart(4, "0");
  return vendor > 0 && vendor <= 0xffff && product >= 0 && product <= 0xffff
    ? `${hex(vendor)}:${hex(product)}`
    : undefined;
}

export function modelOf({ name, usbId, family }: { name: string; usbId?: string; family?: Family }): Model {
  const known = KNOWN_MODELS.find(({ ids }) => usbId !== undefined && ids.includes(usbId));
  return known ?? { model: name.trim() || "Unnamed controller", ids: usbId ? [usbId] : [], ...(family && { family }) };
}

/** Every id of this id's model. */
export function idsOfModel(usbId: string): string[] {
  return modelOf({ name: "", usbId }).ids;
}

/** The profile's own family, else that of a known id. */
export function familyOf({ ids, family }: Model): Family | undefined {
  return family ?? KNOWN_MODELS.find((known) => known.ids.some((id) => ids.includes(id)))?.family;
}

/** The profile that lists this id, else one that lists another id of the same model. */
export function findByUsbId<T extends Model>(profiles: readonly T[], usbId: string | undefined): T | undefined {
  if (usbId === undefined) return undefined;
  const sameModel = idsOfModel(usbId);
  return (
    profiles.find(({ ids }) => ids.includes(usbId)) ??
    profiles.find(({ ids }) => ids.some((id) => sameModel.includes(id)))
  );
}
