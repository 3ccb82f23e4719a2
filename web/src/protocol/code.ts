/** A room's id as people read it aloud: `K7M2-9QXD`. */
export function formatCode(id: string): string {
  return `${id.slice(0, 4)}-${id.slice(4)}`.toUpperCase();
}

/** The room id in a typed code or a pasted invite link, if there is one. */
export function parseCode(text: string): string | undefined {
  const code = (/\/r\/([^/?#\s]+)/.exec(text)?.[1] ?? text).replace(/[\s-]/g, "").toLowerCase();
  return /^[a-z0-9]{8}$/.test(code) ? code : undefined;
}
