// The studio's end of the link. It listens on loopback only, and a game can do nothing through it but report.
import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { InputError, quoted } from "../../shared/errors";
import { isLocalOrigin, LIMITS } from "../../shared/link/protocol";
import type { Tuning } from "../../shared/tuning/tuning";
import { nowMs } from "../clock";
import { causeOf, systemCode } from "../files/errors";
import { type GameOptions, LinkedGame } from "./linked-game";

export const LINK_HOST = "127.0.0.1";
/** A game that is turned away tries again twice a second, and would be reported as often. */
const NOTICE_EVERY_MS = 5000;
/** For connections that never finish their handshake. */
const HANDSHAKE_MS = 5000;
const MOST_CONNECTIONS = 4 * LIMITS.players;

interface Events {
  /** A game has said hello. */
  game: [LinkedGame];
  /** Something was dropped or turned away. */
  notice: [text: string];
}

export class LinkServer extends EventEmitter<Events> {
  private readonly http = createServer((_request, response) => response.writeHead(426).end());
  private readonly sockets = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.gameMessageBytes,
    // A game in C may have a name in another encoding. That garbles the name, and should do no more.
    skipUTF8Validation: true,
  });
  private readonly connected = new Set<LinkedGame>();
  private readonly noticedAtMs = new Map<string, number>();

  constructor(
    private tuning: Tuning,
    private readonly witnessOf?: GameOptions["witnessOf"],
  ) {
    super();
    this.http.maxConnections = MOST_CONNECTIONS;
    this.http.setTimeout(HANDSHAKE_MS);
    this.http.on("upgrade", (request, socket, head) => this.admit(request, socket, head));
  }

  /** Resolves with the port, which is a free one for 0. */
  async listen(port: number): Promise<number> {
    try {
      await once(this.http.listen(port, LINK_HOST), "listening");
    } catch (error) {
      const isTaken = systemCode(error) === "EADDRINUSE";
      const cause = isTaken ? "another program has it, perhaps another Feelbench" : causeOf(error);
      throw new InputError(`cannot listen on port ${port}: ${cause}`);
    }
    return (this.http.address() as AddressInfo).port;
  }

  setTuning(tuning: Tuning): void {
    this.tuning = tuning;
    for (const game of this.connected) game.setTuning(tuning);
  }

  /** The games play on with the last tuning that they got. */
  async close(): Promise<void> {
    for (const game of this.connected) game.close();
    const closed = once(this.http.close(), "close");
    this.http.closeAllConnections();
    await closed;
  }

  private admit(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const refuse = (topic: string, text: string): void => {
      this.notice(topic, text);
      socket.on("error", () => socket.destroy());
      socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n", () => socket.destroy());
    };
    // Version 8 of the WebSocket protocol had its own name for the header.
    const origin = request.headers.origin ?? request.headers["sec-websocket-origin"]?.toString();
    if (!isLocalOrigin(origin)) {
      return refuse("origin", `A page from ${quoted(origin ?? "")} was turned away: only localhost may link.`);
    }
    if (this.connected.size >= LIMITS.players) {
      return refuse("full", `A game was turned away: ${LIMITS.players} players are linked already.`);
    }
    this.sockets.handleUpgrade(request, socket, head, (connection) => {
      const game = new LinkedGame(connection, { tuning: this.tuning, witnessOf: this.witnessOf });
      this.connected.add(game);
      game.on("hello", () => this.emit("game", game));
      game.on("dropped", (topic, text) => this.notice(topic, text));
      game.on("close", () => this.connected.delete(game));
    });
  }

  private notice(topic: string, text: string): void {
    if (nowMs() - (this.noticedAtMs.get(topic) ?? -Infinity) < NOTICE_EVERY_MS) return;
    this.noticedAtMs.set(topic, nowMs());
    this.emit("notice", text);
  }
}
