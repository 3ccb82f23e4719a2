import { number } from "../../common/text";
import { Button } from "../../ui/button";
import { useRoom } from "../use-room";

/** Shows everyone how far a jump has come, while the board stands still. */
export function JumpBar() {
  const { client } = useRoom();
  const { jump, generation } = client.info.value;
  if (!jump) return null;
  return (
    <div class="floating jump-bar">
      <label>
        Going to generation {number(jump.to)}
        <progress max={jump.to - generation} value={jump.reached - generation} />
        <small>At {number(jump.reached)}</small>
      </label>
      {client.mayControl.value && <Button onClick={() => client.send({ type: "pause" })}>Cancel</Button>}
    </div>
  );
}
