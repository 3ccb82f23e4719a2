import { sleep } from "../common/timing";

/** The player can stop a page from loading, and nothing tells of that. */
const LONGEST_WAIT_MS = 15_000;

/** Loads another page. It resolves only if this one is in use again, so whatever led here stays busy until then. */
export async function leaveFor(path: string): Promise<void> {
  location.assign(path);
  const cameBack = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  await Promise.race([cameBack, sleep(LONGEST_WAIT_MS)]);
}
