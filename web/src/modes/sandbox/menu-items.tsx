import { Dna, PencilRuler } from "lucide-preact";
import { attempt, toastNotLoaded } from "../../common/feedback";
import { useRoom } from "../../room/use-room";
import { Button } from "../../ui/button";

export function MenuItems() {
  const room = useRoom();
  const make = async () => {
    const part = await import("./make-puzzle").catch(() => toastNotLoaded("The puzzle maker"));
    if (part) await attempt(async () => part.makePuzzle(room));
  };
  return room.embedding ? null : (
    <>
      {room.client.isHost.value && (
        <Button icon={Dna} onClick={() => room.show("changeRule")}>
          Change the rule
        </Button>
      )}
      <Button icon={PencilRuler} onClick={make}>
        Make a puzzle
      </Button>
    </>
  );
}
