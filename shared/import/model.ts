// Says which model a recording's pad is, for the many logs that do not. Its id is what finds its profile in a tuning.
import { quoted } from "../errors";
import type { Device } from "../input/device";
import { KNOWN_MODELS, modelOf, usbIdSchema } from "../input/models";
import type { Recording } from "../session/recording";
import { Refusal } from "./remarks";

/** "Xbox 360 Controller" and "xbox360" are the same. */
const plain = (name: string): string => name.toLowerCase().replace(/controller|[^a-z\d]/g, "");

/** The USB id of a known model's name or family, or an id as it is. */
export function usbIdOfModel(model: string): string {
  const id = usbIdSchema.safeParse(model);
  if (id.success) return id.data;
  const known =
    KNOWN_MODELS.find((candidate) => plain(candidate.model) === plain(model)) ??
    KNOWN_MODELS.find(({ family }) => family === plain(model));
  if (known) return known.ids[0];
  const names = KNOWN_MODELS.map((candidate) => candidate.model).join(", ");
  throw new Refusal(`${quoted(model)} is neither a USB id, such as 045e:028e, nor a known model (${names})`);
}

/** The model is for the pads that have no id. If they all have one, it corrects them all. */
export function withModel(recording: Recording, usbId: string): Recording {
  const pads = recording.devices.filter(({ kind }) => kind === "pad");
  const unnamed = pads.filter((pad) => pad.usbId === undefined);
  const ids = (unnamed.length > 0 ? unnamed : pads).map(({ id }) => id);
  const identified = (device: Device): Device => {
    if (!ids.includes(device.id)) return device;
    const { model, family } = modelOf({ name: device.name, usbId });
    // Several pads keep the names that tell them apart.
    return { ...device, name: ids.length === 1 ? model : device.name, usbId, family };
  };
  return {
    format: recording.format,
    devices: recording.devices.map(identified),
    *parts() {
      for (const part of recording.parts()) {
        yield part.kind === "device" ? { ...part, device: identified(part.device) } : part;
      }
    },
  };
}
