import { SunMoon } from "lucide-preact";
import { preferences, theme } from "../common/preferences";
import { readPattern } from "../files/importer";
import { api } from "../net/api";
import { browserKey } from "../net/identity";
import { startRoom, startRoomFor } from "../net/new-room";
import { isPuzzleFile, openPuzzleFile } from "../puzzles/puzzle-file";
import { Brand } from "../ui/brand";
import { Button } from "../ui/button";
import { Feedback, PageToasts } from "../ui/feedback";
import { JoinForm } from "../ui/joining/join-form";
import { PatternTarget } from "../ui/pattern-target";
import { RulesLink } from "../ui/rules-link";
import { useLoaded } from "../ui/use-loaded";
import { BackToMatch } from "./back-to-match";
import { Ladder } from "./ladder";
import { LifeDemo } from "./life-demo";
import type { ModeListings } from "./mode-listing";
import { ListedRooms, REFRESH_MS, YourRooms } from "./room-lists";
import { WaysToPlay } from "./ways-to-play";
import { YouButton } from "./you-button";
import "./ladder.css";

async function openPattern(source: Blob | string): Promise<void> {
  const file = typeof source === "string" ? new Blob([source]) : source;
  if (await isPuzzleFile(file)) return openPuzzleFile(file);
  const pattern = await readPattern(file);
  if (pattern) await startRoomFor(file, pattern);
}

function switchTheme(): void {
  preferences.theme.value = theme.value === "dark" ? "light" : "dark";
}

export function Lobby({ modes }: { modes: ModeListings }) {
  const overview = useLoaded("ladder", api.ladder, REFRESH_MS).value;
  const key = browserKey();
  const record = useLoaded(key, () => api.record(key), REFRESH_MS).value;
  return (
    <div class="lobby">
      <header class="row spread">
        <Brand />
        <YouButton record={record} />
        <Button icon={SunMoon} label="Switch between light and dark" onClick={switchTheme} />
      </header>
      <main>
        <BackToMatch />
        <section class="hero">
          <div>
            <h1>
              The Game of Life, <em>together.</em>
            </h1>
            <p>Start a room, send the link, and watch your patterns collide with your friends’. No account needed.</p>
            <div class="row wrap">
              <Button look="primary" onClick={() => startRoom({})}>
                Start a room
              </Button>
              <JoinForm />
            </div>
          </div>
          <LifeDemo />
        </section>
        <WaysToPlay modes={modes} seasoned={!!record?.standing?.wins} onPattern={openPattern} />
        <YourRooms modes={modes} />
        <ListedRooms modes={modes} />
        {overview && record && <Ladder modes={modes} overview={overview} record={record} />}
      </main>
      <footer>
        <p>A cell with two or three neighbours lives on. An empty one with three is born. The rest follows.</p>
        <RulesLink />
      </footer>
      <PatternTarget invitation="Drop the pattern or puzzle to open it in a new room" onPattern={openPattern} />
      <PageToasts />
      <Feedback />
    </div>
  );
}
