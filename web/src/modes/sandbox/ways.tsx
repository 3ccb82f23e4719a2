import { Infinity as Endless } from "lucide-preact";
import { startRoom } from "../../net/new-room";
import { Button } from "../../ui/button";

export function OtherWays() {
  return (
    <Button icon={Endless} look="quiet" onClick={() => startRoom({ name: "Infinite plane", topology: "plane" })}>
      Infinite plane
    </Button>
  );
}
