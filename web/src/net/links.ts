import { BOT_LEVEL_VALUES, type BotLevel } from "../protocol/generated";
import type { MomentQuery } from "../protocol/room";
import { query, type ServerInfo } from "./api";

/** What a link to a room can ask for, besides joining it. */
export interface LinkOptions {
  readonly as?: "spectator" | "projector";
  readonly moment?: MomentQuery;
  /** Plays on from the moment. */
  readonly replay?: boolean;
  readonly bot?: BotLevel;
  readonly hostToken?: string;
}

export function roomPath(id: string, { as, moment, replay, bot, hostToken }: LinkOptions = {}): string {
  const search = query({ as, generation: moment?.generation, edit: moment?.edit, replay: replay ? 1 : undefined, bot });
  return `/r/${id}${search}${hostToken ? `#host=${encodeURIComponent(hostToken)}` : ""}`;
}

export function readLinkOptions({ searchParams, hash }: URL): LinkOptions {
  const count = (name: string) => {
    const text = searchParams.get(name) ?? "";
    return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
  };
  const generation = count("generation");
  return {
    as: (["spectator", "projector"] as const).find((role) => role === searchParams.get("as")),
    moment: generation === undefined ? undefined : { generation, edit: count("edit") },
    replay: searchParams.has("replay"),
    bot: BOT_LEVEL_VALUES.find((level) => level === searchParams.get("bot")),
    hostToken: new URLSearchParams(hash.slice(1)).get("host") ?? undefined,
  };
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(hostname);
}

/** The origin for links that others open: the page's own, unless that is loopback or the server offers HTTPS. */
export function shareBase(page: URL, server: Pick<ServerInfo, "inviteUrl"> | undefined): string {
  const invite = server?.inviteUrl?.replace(/\/$/, "");
  return invite && (isLoopback(page) || invite.startsWith("https:")) ? invite : page.origin;
}
