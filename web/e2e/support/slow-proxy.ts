import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const ROUND_TRIP_MS = 200;

/** A slow network: a TCP proxy on loopback, in front of the test's server, that adds 200 ms to each round trip. */
export class SlowProxy {
  private readonly sockets = new Set<Socket>();
  private gate = Promise.resolve();
  private readonly listener = createServer({ allowHalfOpen: true, noDelay: true }, (browser) => {
    const server = connect({ host: "127.0.0.1", port: this.serverPort, allowHalfOpen: true, noDelay: true });
    this.forward(browser, server);
    this.forward(server, browser);
  });

  constructor(private readonly serverPort: number) {}

  get port(): number {
    return (this.listener.address() as AddressInfo).port;
  }

  async start(): Promise<void> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
  }

  async dispose(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await once(this.listener.close(), "close");
  }

  /** Nothing gets through while `act` runs, so whatever it does is sure to be done before any answer. */
  async stalled(act: () => Promise<void>): Promise<void> {
    let open = () => {};
    this.gate = new Promise((resolve) => {
      open = resolve;
    });
    await act().finally(open);
  }

  private forward(from: Socket, to: Socket): void {
    // Timers of one length fire in order, and so do those who wait at the gate, which keeps the bytes in order.
    const later = (act: () => void) => setTimeout(() => this.gate.then(act), ROUND_TRIP_MS / 2);
    this.sockets.add(from);
    from.on("data", (bytes) => later(() => to.writable && to.write(bytes)));
    from.on("end", () => later(() => to.end()));
    from.on("error", () => later(() => to.destroy()));
    from.on("close", () => this.sockets.delete(from));
  }
}
