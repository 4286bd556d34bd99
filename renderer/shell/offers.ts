// Files that the main process offers: those that the user picked, and the game's tuning file when it has changed.
import type { Offer } from "../../shared/ipc";
import type { Tuning } from "../../shared/tuning/tuning";
import { type Opening, openTuning } from "../../shared/workspace/tuning-exchange";
import { call } from "../bridge";
import { commitTyping } from "../controls/text-box";
import type { AppState } from "../state/app-state";

export type TuningOffer = Offer & { tuning: Tuning };

export function openingOf({ tuning, reload }: TuningOffer): Opening {
  return { tuning, earlierProfiles: reload?.earlierProfiles };
}

/** Takes the tuning in as one undo step, and makes its file the game's. */
export async function openOffer({ editor }: AppState, offer: TuningOffer, newGameName?: string): Promise<void> {
  editor.apply((workspace) => openTuning(workspace, { ...openingOf(offer), newGameName }, Date.now()));
  await call("linkTuningFile", offer.token);
}

/** A changed tuning file is reloaded at once if that loses nothing. Anything else waits for the user's word. */
export async function receiveOffer(app: AppState, offer: Offer): Promise<void> {
  const { editor, shell } = app;
  const { reload, tuning } = offer;
  if (!reload || !tuning) {
    shell.offers = [...shell.offers, offer];
    return;
  }
  const known = editor.workspace;
  await commitTyping();
  if (reload.gameId !== editor.game.id) return;
  const others = shell.offers.filter((other) => !other.reload);
  const hasEdits = reload.hasUnsavedEdits || editor.isDragging || editor.workspace !== known;
  // It goes first, because opening one of the others may switch to another game.
  shell.offers = hasEdits ? [offer, ...others] : others;
  if (hasEdits) return;
  await openOffer(app, { ...offer, tuning });
  shell.notify({ level: "info", text: `${offer.name} was changed outside Feelbench, and has been reloaded.` });
}
