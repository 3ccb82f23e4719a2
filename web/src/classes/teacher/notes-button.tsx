import { Eye, EyeOff } from "lucide-preact";
import { preferences } from "../../common/preferences";
import { Button } from "../../ui/button";

/** For a teacher whose own screen is the projected one. */
export function NotesButton() {
  const shown = preferences.notes.value;
  const flip = () => {
    preferences.notes.value = !shown;
  };
  return (
    <Button icon={shown ? EyeOff : Eye} look="quiet" onClick={flip}>
      {shown ? "Hide my notes" : "Show my notes"}
    </Button>
  );
}
