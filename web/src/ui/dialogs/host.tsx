import { KeyRound, Presentation, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../net/api";
import { roomPath } from "../../net/links";
import { markMissing, savedRoom } from "../../net/saved-rooms";
import type { HostSettings } from "../../protocol/room";
import { copyText } from "../../state/clipboard";
import { ask, attempt } from "../../state/feedback";
import type { Session } from "../../state/session";
import { Button } from "../common/button";
import { NameField, Switch } from "../common/fields";
import { useTable } from "../room/table-context";

async function deleteRoom({ id, connection }: Session, hostToken: string): Promise<void> {
  const text = "The board and its history go for everyone, and cannot be brought back.";
  if (!(await ask({ title: "Delete this room?", text, choices: ["Delete"] }))) return;
  if (!(await attempt(() => api.deleteRoom(id, hostToken)))) return;
  connection.close();
  markMissing(id);
  location.assign("/");
}

export function HostPanel() {
  const table = useTable();
  const { session } = table;
  const { hostToken = "" } = savedRoom(session.id);
  // A switch shows its new state at once, and falls back if the server refuses.
  const [pending, setPending] = useState<Partial<HostSettings>>({});
  const room = { ...session.room.value, ...pending };
  const configure = async (change: Partial<HostSettings>) => {
    setPending(change);
    await session.send({ type: "configure", ...change });
    setPending((current) => (current === change ? {} : current));
  };
  const only = (host: boolean) => (host ? "host" : "everyone");
  return (
    <>
      <NameField label="Room name" name={session.room.value.name} onRename={(name) => configure({ name })} />
      <div>
        {room.mode === "sandbox" && (
          <>
            <Switch
              label="Lock drawing"
              hint="Only you change cells."
              checked={room.drawing === "host"}
              onChange={(on) => configure({ drawing: only(on) })}
            />
            <Switch
              label="Keep the controls"
              hint="Only you run, pause, clear and restore."
              checked={room.controls === "host"}
              onChange={(on) => configure({ controls: only(on) })}
            />
            <Switch
              label="Everyone follows my view"
              hint="Their boards pan and zoom with yours."
              checked={room.follow}
              onChange={(follow) => configure({ follow })}
            />
          </>
        )}
        <Switch
          label="Close to newcomers"
          hint="Those who have joined can still come back."
          checked={room.closed}
          onChange={(closed) => configure({ closed })}
        />
        <Switch
          label="List in the lobby"
          hint="Anyone on this server can find it."
          checked={room.listed}
          onChange={(listed) => configure({ listed })}
        />
      </div>
      <div class="row wrap">
        <a class="button" href={roomPath(session.id, { as: "projector" })} target="_blank" rel="noopener">
          <Presentation size={18} aria-hidden="true" /> Projector view
        </a>
        <Button
          icon={KeyRound}
          onClick={() => copyText(table.link({ hostToken }), "the host link. Whoever has it is a host")}
        >
          Copy host link
        </Button>
        <Button icon={Trash2} look="danger" onClick={() => deleteRoom(session, hostToken)}>
          Delete room
        </Button>
      </div>
    </>
  );
}
