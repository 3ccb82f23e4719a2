import { Bot, Trophy } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isAt, LOBBY_PATH, roomPath, SEARCH_PATH } from "../net/links";
import { BOT_MATCH, startRoom } from "../net/new-room";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { RulesLink } from "../ui/rules-link";
import { useSeconds } from "../ui/use-seconds";
import { MatchSearch } from "./match-search";

const BOT_OFFER_SECONDS = 10;

function Searching({ seasoned, onClose }: { seasoned: boolean; onClose: () => void }) {
  const [found, setFound] = useState(false);
  const search = useMemo(
    () =>
      new MatchSearch((room) => {
        setFound(true);
        forgetSearch();
        location.assign(roomPath(room));
      }),
    [],
  );
  useEffect(() => () => search.cancel(), [search]);
  const seconds = useSeconds();
  const playBot = () => {
    search.cancel();
    onClose();
    return startRoom(BOT_MATCH, { bot: seasoned ? "medium" : "easy" });
  };
  if (search.refusal.value) {
    return (
      <Dialog title="Find a match" onClose={onClose}>
        <p role="alert">{search.refusal.value}</p>
        <RulesLink />
      </Dialog>
    );
  }
  return (
    <Dialog title="Find a match" onClose={onClose}>
      <div class="stack searching">
        <p role="timer">
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </p>
        <p role="status">
          {search.trouble.value ??
            (found
              ? "Found a rival!"
              : seconds < BOT_OFFER_SECONDS
                ? "Looking for a rival for a rated duel…"
                : "Nobody else is looking just now. Keep this page in view to go on waiting, or play a bot, unrated.")}
        </p>
        {seconds >= BOT_OFFER_SECONDS && !found && (
          <Button icon={Bot} look="primary" onClick={playBot}>
            Play a bot instead
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function forgetSearch(): void {
  history.replaceState(null, "", LOBBY_PATH);
}

/** The address says that a search is on, so that a reload goes on with it. `seasoned` is for someone who has won before. */
export function FindMatch({ seasoned }: { seasoned: boolean }) {
  const isOn = () => isAt(SEARCH_PATH);
  const [searching, setSearching] = useState(isOn);
  useEffect(() => {
    // Going back from the match can bring this page back as it was left.
    const follow = () => setSearching(isOn());
    addEventListener("pageshow", follow);
    return () => removeEventListener("pageshow", follow);
  }, []);
  const start = () => {
    history.replaceState(null, "", SEARCH_PATH);
    setSearching(true);
  };
  const stop = () => {
    forgetSearch();
    setSearching(false);
  };
  return (
    <>
      <Button icon={Trophy} look="quiet" onClick={start}>
        Find a match
      </Button>
      {searching && <Searching seasoned={seasoned} onClose={stop} />}
    </>
  );
}
