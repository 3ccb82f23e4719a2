import { MessageCircleOff } from "lucide-preact";
import type { ChatLine } from "../../protocol/generated";
import { Button } from "../../ui/button";
import { HostMark } from "../../ui/host-mark";
import { Swatch } from "../../ui/swatch";
import { RemoveButton } from "../players/remove-button";
import { useRoom } from "../use-room";

/** Keeps a line's element while older lines go, so that a screen reader reads only what is new. */
const keys = new WeakMap<ChatLine, number>();
let lastKey = 0;

function keyOf(line: ChatLine): number {
  if (!keys.has(line)) keys.set(line, ++lastKey);
  return keys.get(line) ?? 0;
}

function continues(line: ChatLine, before: ChatLine | undefined): boolean {
  return (["player", "name", "colour", "host", "team"] as const).every((field) => line[field] === before?.[field]);
}

export function Speaker({ line }: { line: ChatLine }) {
  return (
    <>
      {line.colour !== null && <Swatch colour={line.colour} />}
      {line.host && <HostMark />}
      <bdi class="clipped">{line.name}</bdi>
      {line.colour === null && <small>watching</small>}
      {line.team && <small>to the team</small>}
    </>
  );
}

function Heading({ line }: { line: ChatLine }) {
  const { chat } = useRoom();
  return (
    <div class="speaker">
      <Speaker line={line} />
      {!chat.isOwn(line) && (
        <span class="speaker-actions">
          <Button icon={MessageCircleOff} label={`Mute ${line.name}`} onClick={() => chat.mute(line)} />
          <RemoveButton id={line.player} name={line.name} />
        </span>
      )}
    </div>
  );
}

export function ChatLines() {
  const lines = useRoom().chat.lines.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
    <div class="chat-lines" role="log" aria-label="What was said" tabIndex={0}>
      <div>
        {lines.map((line, index) => (
          <div key={keyOf(line)} class={line.team ? "chat-line to-team" : "chat-line"}>
            {!continues(line, lines[index - 1]) && <Heading line={line} />}
            <p dir="auto">{line.text}</p>
          </div>
        ))}
        {lines.length === 0 && <small>Nothing has been said yet.</small>}
      </div>
    </div>
  );
}
