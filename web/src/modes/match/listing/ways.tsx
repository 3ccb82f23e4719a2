import { Bot, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { WayCard } from "../../../lobby/way-card";
import { BOT_MATCH, DUEL, startRoom } from "../../../net/new-room";
import { BOT_LEVEL_VALUES, type BotLevel } from "../../../protocol/generated";

export function MainWays() {
  const [level, setLevel] = useState<BotLevel>("easy");
  return (
    <>
      <WayCard
        title="Duel"
        text="Challenge a friend with one link."
        icon={Swords}
        colour={2}
        onPick={() => startRoom(DUEL)}
      />
      <WayCard
        title="Play a bot"
        text="Invade its home before it invades yours."
        icon={Bot}
        colour={1}
        onPick={() => startRoom(BOT_MATCH, { bot: level })}
      >
        <select
          aria-label="The bot’s level"
          onChange={(event) => setLevel(BOT_LEVEL_VALUES[event.currentTarget.selectedIndex] ?? "easy")}
        >
          {BOT_LEVEL_VALUES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </WayCard>
    </>
  );
}
