import { Bot, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { PresetCard } from "../../../lobby/preset-card";
import { BOT_MATCH } from "../../../net/new-room";
import { BOT_LEVEL_VALUES, type BotLevel } from "../../../protocol/generated";

export function Presets() {
  const [level, setLevel] = useState<BotLevel>("easy");
  return (
    <>
      <PresetCard
        title="Play a bot"
        text="Invade its home before it invades yours."
        icon={Bot}
        colour={1}
        room={BOT_MATCH}
        options={{ bot: level }}
      >
        <select
          aria-label="The bot’s level"
          onChange={(event) => setLevel(BOT_LEVEL_VALUES[event.currentTarget.selectedIndex] ?? "easy")}
        >
          {BOT_LEVEL_VALUES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </PresetCard>
      <PresetCard
        title="Duel"
        text="Challenge a friend with one link."
        icon={Swords}
        colour={2}
        room={{ mode: "match", preset: "balanced", untimedRounds: 1, name: "Duel" }}
      />
    </>
  );
}
