import {
  BookOpen,
  CircleHelp,
  Download,
  FastForward,
  FolderOpen,
  GitFork,
  Info,
  Keyboard,
  Microscope,
  Star,
  UserPen,
} from "lucide-preact";
import { preferences, THEMES } from "../../common/preferences";
import { namedRule } from "../../common/rule-names";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/fields";
import { useRoom } from "../use-room";
import { ReportAndRules } from "./report";

const PAGES = [
  ["catalogue", "Catalogue", BookOpen],
  ["open", "Open a pattern", FolderOpen],
  ["keptStamps", "Your stamps", Star],
  ["goTo", "Go to generation", FastForward],
  ["export", "Export", Download],
  ["identify", "Identify", Microscope],
  ["players", "Name and colour", UserPen],
  ["keys", "Keys", Keyboard],
] as const;

export function Preference({ name, ...text }: { name: "glyphs" | "trails" | "forecast"; label: string; hint: string }) {
  const set = (on: boolean) => {
    preferences[name].value = on;
  };
  return <Switch {...text} checked={preferences[name].value} onChange={set} />;
}

export function ThemeChoice() {
  const setTheme = (index: number) => {
    preferences.theme.value = THEMES[index] ?? "system";
  };
  return (
    <label class="switch">
      Theme
      <select value={preferences.theme.value} onChange={(event) => setTheme(event.currentTarget.selectedIndex)}>
        {THEMES.map((theme) => (
          <option key={theme}>{theme}</option>
        ))}
      </select>
    </label>
  );
}

function UsualMenu() {
  const room = useRoom();
  const { forecastGenerations, homes, Rules, MenuItems } = room.mode;
  const { rule } = room.client.info.value;
  const named = namedRule(rule);
  return (
    <>
      <p class="note rule-note">Rule: {named ? `${named.name}, ${rule}. ${named.about}.` : rule}</p>
      <div class="tiles">
        {Rules && (
          <Button icon={CircleHelp} onClick={() => room.show("rules")}>
            Rules
          </Button>
        )}
        {PAGES.map(([dialog, label, icon]) => (
          <Button key={dialog} icon={icon} onClick={() => room.show(dialog)}>
            {label}
          </Button>
        ))}
        {room.caption.value && (
          <Button icon={Info} onClick={() => room.show("caption")}>
            About this pattern
          </Button>
        )}
        <Button icon={GitFork} onClick={() => room.fork()}>
          Fork this board
        </Button>
        {MenuItems && <MenuItems />}
      </div>
      <div>
        <ThemeChoice />
        <Preference
          name="forecast"
          label="Forecast"
          hint={
            homes
              ? "Shows where what you aim goes in this round, and what it scores."
              : `Shows the next ${forecastGenerations()} generations of what you aim.`
          }
        />
        <Preference name="trails" label="Trails" hint="Cells leave a fading stain where they died." />
        <Preference name="glyphs" label="Glyphs" hint="Each colour gets a shape of its own." />
      </div>
    </>
  );
}

export function RoomMenu() {
  const { Menu = UsualMenu } = useRoom().mode;
  return (
    <>
      <Menu />
      <ReportAndRules />
    </>
  );
}
