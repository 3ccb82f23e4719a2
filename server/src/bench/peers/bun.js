import { replay } from "./replay.js";

const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch: (request) => void server.upgrade(request),
  websocket: { open: (socket) => socket.subscribe("room"), message: () => {} },
});

await replay({
  address: () => `ws://127.0.0.1:${server.port}/`,
  broadcast: (frame) => server.publish("room", frame),
});
