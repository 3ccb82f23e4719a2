/** A server's refusal as a player should read it: without the flag in brackets that it names for the operator. */
export function withoutFlags(refusal: string): string {
  return refusal.replace(/\s*\(--[a-z][^)]*\)/g, "");
}
