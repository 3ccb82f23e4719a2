import { UserX } from "lucide-preact";
import { ask } from "../../common/feedback";
import { Button } from "../../ui/button";
import { useRoom } from "../use-room";

/** For the host, beside another player, who may have left or may only be watching. */
export function RemoveButton({ id, name }: { id: string; name: string }) {
  const { client } = useRoom();
  if (!client.isHost.value || id === client.me.value.id) return null;
  const remove = async () => {
    const text =
      "Their browser is kept out until you let them back in, under Players. Their chat goes, and their cells stay.";
    if (await ask({ title: `Remove ${name}?`, text, choices: ["Remove"] })) client.send({ type: "remove", player: id });
  };
  return <Button icon={UserX} label={`Remove ${name}`} onClick={remove} />;
}
