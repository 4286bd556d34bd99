// The link while it is switched on in the studio: it gives games the active tuning, and the hub their input.
import { PAD } from "../../shared/input/kinds";
import { type GameState, padOf } from "../../shared/link/protocol";
import type { GameStatus } from "../../shared/link/status";
import type { Witness } from "../../shared/link/symptoms";
import type { InputHub } from "../capture/hub";
import { nowMs } from "../clock";
import type { ActiveTuning } from "../storage/active-tuning";
import type { Studio } from "../window/studio";
import { GameSource } from "./game-source";
import type { LinkedGame } from "./linked-game";
import { LinkServer } from "./server";

export interface LinkParts {
  studio: Studio;
  hub: InputHub;
  active: ActiveTuning;
  showGames(games: GameStatus[]): void;
}

/** The one real pad of the game's model, if the studio hears just one. A game that gives no ids may have any. */
function witnessIn(hub: InputHub, state: GameState): Witness | undefined {
  const { usbId } = padOf(state);
  const real = hub.devices.filter(({ kind, source }) => kind === "pad" && source !== "game" && source !== "synthetic");
  const candidates = real.filter((pad) => usbId === undefined || pad.usbId === usbId);
  const row = candidates.length === 1 ? hub.lastRowOf(candidates[0].id) : undefined;
  return row && { left: { x: row[PAD.lx], y: row[PAD.ly] }, right: { x: row[PAD.rx], y: row[PAD.ry] } };
}

/** Resolves with the function that switches it off again. */
export async function startLink(port: number, parts: LinkParts): Promise<() => Promise<void>> {
  const { studio, hub, active } = parts;
  const server = new LinkServer(active.current.tuning, (state) => witnessIn(hub, state));
  const games = new Map<LinkedGame, GameSource>();
  const show = (): void =>
    parts.showGames([...games].map(([game, { padId }]) => ({ ...game.status, deviceId: padId })));

  server.on("notice", (text) => studio.notify("info", text));
  server.on("game", (game) => {
    const source = hub.addSource();
    const devices = new GameSource(source, game.name);
    games.set(game, devices);
    game.on("frame", (frame, state) => {
      const { padId } = devices;
      devices.take(frame, state, nowMs());
      if (devices.padId !== padId) show();
    });
    game.on("change", show);
    game.on("warning", (text) => studio.notify("info", `${game.name}: ${text}`));
    game.on("close", () => {
      games.delete(game);
      source.close();
      show();
    });
    show();
  });

  await server.listen(port);
  const life = new AbortController();
  server.setTuning(active.current.tuning);
  active.subscribe(({ tuning }) => server.setTuning(tuning), life.signal);
  return () => {
    life.abort();
    return server.close();
  };
}
