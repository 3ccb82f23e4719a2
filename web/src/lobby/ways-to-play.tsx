import { FolderOpen, GraduationCap, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { TEACH_PATH } from "../net/links";
import { leaveFor } from "../net/navigation";
import { Button } from "../ui/button";
import { FileButton } from "../ui/fields";
import { CustomRoom } from "./custom-room";
import { FindMatch } from "./find-match";
import type { ModeListings } from "./mode-listing";
import { WayCard } from "./way-card";

interface Props {
  readonly modes: ModeListings;
  /** Whether this browser has won a rated match. */
  readonly seasoned: boolean;
  readonly onPattern: (file: File) => unknown;
}

/** A card for each of the few ways that work on any server, however empty, and a quiet row of the rest. */
export function WaysToPlay({ modes, seasoned, onPattern }: Props) {
  const [customising, setCustomising] = useState(false);
  // Puzzles come first, for a newcomer.
  const listings = Object.entries(modes).reverse();
  return (
    <section aria-label="Ways to play">
      <ul class="main-ways">
        {listings.map(([name, { MainWays }]) => MainWays && <MainWays key={name} />)}
        <WayCard
          title="Classroom"
          text="Teach a lesson, with a board for each pupil."
          icon={GraduationCap}
          colour={4}
          onPick={() => leaveFor(TEACH_PATH)}
        />
      </ul>
      <div class="row wrap other-ways">
        <FindMatch seasoned={seasoned} />
        {listings.map(([name, { OtherWays }]) => OtherWays && <OtherWays key={name} />)}
        <Button icon={SlidersHorizontal} look="quiet" onClick={() => setCustomising(true)}>
          Custom room
        </Button>
        <FileButton onFile={onPattern}>
          <FolderOpen size={18} aria-hidden="true" /> Open a pattern or puzzle
        </FileButton>
        <small class="roomy-only">or drop it on this page</small>
      </div>
      {customising && <CustomRoom modes={modes} onClose={() => setCustomising(false)} />}
    </section>
  );
}
