const GUARD_MS = 2000;

/** Tells an Escape that asks for a clear from one more press of a player who is closing things. */
export class EscapeGuard {
  private closedAt = -Infinity;

  get justClosed(): boolean {
    return Date.now() - this.closedAt < GUARD_MS;
  }

  noteClosing(): void {
    this.closedAt = Date.now();
  }

  /** The player has gone on to something else. */
  reset(): void {
    this.closedAt = -Infinity;
  }
}
