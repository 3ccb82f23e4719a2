import { matchMaker, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { replay } from "./replay.js";

const FRAME = 0;

class Broadcast extends Room {
  onCreate() {
    this.setSeatReservationTime(120);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("broadcast", Broadcast);
await server.listen(0, "127.0.0.1");
const listing = await matchMaker.createRoom("broadcast", {});
const room = matchMaker.getLocalRoomById(listing.roomId);

await replay({
  address: async () => {
    const { sessionId } = await matchMaker.reserveSeatFor(listing, {});
    const { port } = transport.server.address();
    return `ws://127.0.0.1:${port}/${listing.processId}/${listing.roomId}?sessionId=${sessionId}`;
  },
  broadcast: (frame) => room.broadcastBytes(FRAME, frame),
});
