import { KeyRound, Presentation, Trash2, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client";
import { copyText } from "../../common/clipboard";
import { ask, attempt } from "../../common/feedback";
import { api } from "../../net/api";
import { roomPath } from "../../net/links";
import { leaveFor } from "../../net/navigation";
import { markMissing, savedRoom } from "../../net/saved-rooms";
import type { HostSettings } from "../../protocol/room";
import { Button } from "../../ui/button";
import { NameField, Switch } from "../../ui/fields";
import { useRoom } from "../use-room";

async function deleteRoom({ id, connection }: RoomClient, hostToken: string): Promise<void> {
  const text = "The board and its history go for everyone, and cannot be brought back.";
  if (!(await ask({ title: "Delete this room?", text, choices: ["Delete"] }))) return;
  if (!(await attempt(() => api.deleteRoom(id, hostToken)))) return;
  connection.close();
  markMissing(id);
  await leaveFor("/");
}

export function HostPanel() {
  const room = useRoom();
  const { client } = room;
  const { HostSwitches } = room.mode;
  const { hostToken = "" } = savedRoom(client.id);
  // A switch shows its new state at once, and falls back if the server refuses.
  const [pending, setPending] = useState<Partial<HostSettings>>({});
  const settings = { ...client.info.value, ...pending };
  const configure = async (change: Partial<HostSettings>) => {
    setPending(change);
    await client.send({ type: "configure", ...change });
    setPending((current) => (current === change ? {} : current));
  };

  return (
    <>
      <NameField label="Room name" name={client.info.value.name} onRename={(name) => configure({ name })} />
      <div>
        {HostSwitches && <HostSwitches settings={settings} configure={configure} />}
        <Switch
          label="Close to newcomers"
          hint="Those who have joined can still come back."
          checked={settings.closed}
          onChange={(closed) => configure({ closed })}
        />
        <Switch
          label="List in the lobby"
          hint="Anyone on this server can find it."
          checked={settings.listed}
          onChange={(listed) => configure({ listed })}
        />
      </div>
      <div class="row wrap">
        <a class="button" href={roomPath(client.id, { as: "projector" })} target="_blank" rel="noopener">
          <Presentation size={18} aria-hidden="true" /> Projector view
        </a>
        <Button
          icon={KeyRound}
          onClick={() => copyText(room.link({ hostToken }), "the host link. Whoever has it is a host")}
        >
          Copy host link
        </Button>
        {room.mode.playersControl && (
          <Button icon={Undo2} onClick={() => room.show("takeBack")}>
            Take back edits
          </Button>
        )}
        <Button icon={Trash2} look="danger" onClick={() => deleteRoom(client, hostToken)}>
          Delete room
        </Button>
      </div>
    </>
  );
}
