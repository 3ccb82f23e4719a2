import {
  Bot,
  Infinity as Endless,
  FolderOpen,
  GraduationCap,
  type LucideIcon,
  Shapes,
  SlidersHorizontal,
  Swords,
} from "lucide-preact";
import { useState } from "preact/hooks";
import type { NewRoom } from "../net/api";
import { startRoom } from "../net/new-room";
import { BOT_LEVELS, type BotLevel } from "../protocol/room";
import { Button } from "../ui/button";
import { FileButton } from "../ui/fields";
import { cellColour } from "../ui/swatch";
import { CustomRoom } from "./custom-room";

interface Preset {
  readonly title: string;
  readonly text: string;
  readonly icon: LucideIcon;
  readonly colour: number;
  readonly room: NewRoom;
  readonly withBot?: true;
}

const PRESETS: readonly Preset[] = [
  {
    title: "Play a bot",
    text: "Invade its home before it invades yours.",
    icon: Bot,
    colour: 1,
    room: { mode: "match", name: "Bot match" },
    withBot: true,
  },
  {
    title: "Duel",
    text: "Challenge a friend with one link.",
    icon: Swords,
    colour: 2,
    room: { mode: "match", name: "Duel" },
  },
  { title: "Sandbox", text: "One board, and everyone draws.", icon: Shapes, colour: 3, room: {} },
  {
    title: "Classroom",
    text: "Pupils draw while you keep the controls.",
    icon: GraduationCap,
    colour: 4,
    room: { name: "Classroom", controls: "host", width: 96, height: 64, rate: 5 },
  },
  {
    title: "Infinite plane",
    text: "No edges, for guns and puffers.",
    icon: Endless,
    colour: 6,
    room: { name: "Infinite plane", topology: "plane" },
  },
];

export function Presets({ onPattern }: { onPattern: (file: File) => unknown }) {
  const [customising, setCustomising] = useState(false);
  const [level, setLevel] = useState<BotLevel>("easy");
  return (
    <section aria-label="Ways to play">
      <ul class="presets">
        {PRESETS.map(({ title, text, icon: Icon, colour, room, withBot }) => (
          <li key={title} style={{ "--tint": cellColour(colour) }}>
            <button type="button" class="card" onClick={() => startRoom(room, withBot && { bot: level })}>
              <Icon size={22} aria-hidden="true" />
              <strong>{title}</strong>
              <span>{text}</span>
            </button>
            {withBot && (
              <select
                aria-label="The bot’s level"
                onChange={(event) => setLevel(BOT_LEVELS[event.currentTarget.selectedIndex] ?? "easy")}
              >
                {BOT_LEVELS.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            )}
          </li>
        ))}
      </ul>
      <div class="row wrap">
        <Button icon={SlidersHorizontal} onClick={() => setCustomising(true)}>
          Custom room
        </Button>
        <FileButton onFile={onPattern}>
          <FolderOpen size={18} aria-hidden="true" /> Open a pattern
        </FileButton>
        <small class="roomy-only">or drop a pattern file anywhere on this page</small>
      </div>
      {customising && <CustomRoom onClose={() => setCustomising(false)} />}
    </section>
  );
}
