import { once } from "node:events";
import { WebSocketServer } from "ws";
import { replay } from "./replay.js";

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
await once(server, "listening");

await replay({
  address: () => `ws://127.0.0.1:${server.address().port}/`,
  broadcast: (frame) => {
    for (const client of server.clients) client.send(frame);
  },
});
