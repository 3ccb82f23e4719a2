import { KeyRound, Presentation, Trash2, Undo2, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client";
import { copyText } from "../../common/clipboard";
import { ask, attempt } from "../../common/feedback";
import { api } from "../../net/api";
import { LOBBY_PATH, roomPath } from "../../net/links";
import { leaveFor } from "../../net/navigation";
import { markMissing, savedRoom } from "../../net/saved-rooms";
import { formatCode } from "../../protocol/code";
import { CHAT_MODE_VALUES, type ChatMode } from "../../protocol/generated";
import type { HostSettings } from "../../protocol/room";
import { Button } from "../../ui/button";
import { NameField, Switch } from "../../ui/fields";
import { useRoom } from "../use-room";

const CHAT_MODE_NAMES: Readonly<Record<ChatMode, string>> = { on: "On", phrases: "Set phrases", off: "Off" };

async function deleteRoom({ id, connection }: RoomClient, hostToken: string): Promise<void> {
  const text = "The board and its history go for everyone, and cannot be brought back.";
  if (!(await ask({ title: "Delete this room?", text, choices: ["Delete"] }))) return;
  if (!(await attempt(() => api.deleteRoom(id, hostToken)))) return;
  connection.close();
  markMissing(id);
  await leaveFor(LOBBY_PATH);
}

export function HostPanel() {
  const room = useRoom();
  const { client } = room;
  const locks = client.locks.value;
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

  const switches = HostSwitches && <HostSwitches settings={settings} configure={configure} />;
  const takeBack = room.mode.playersControl && (
    <Button icon={Undo2} onClick={() => room.show("takeBack")}>
      Take back edits
    </Button>
  );
  // The page around the room decides on its name, on who gets in and on when it ends.
  if (room.embedding) {
    return (
      <>
        <div>{switches}</div>
        {takeBack}
      </>
    );
  }

  return (
    <>
      {locks.name ? (
        <p class="note">Only the operator can rename this room.</p>
      ) : (
        <NameField label="Room name" name={client.info.value.name} onRename={(name) => configure({ name })} />
      )}
      <div>
        {switches}
        <Switch
          label="Close to newcomers"
          hint="Those who have joined can still come back."
          checked={settings.closed}
          onChange={(closed) => configure({ closed })}
        />
        <label class="switch">
          <span>
            Chat
            <small>Switching it off erases what was said.</small>
          </span>
          <select
            value={settings.chat}
            onChange={(event) => configure({ chat: CHAT_MODE_VALUES[event.currentTarget.selectedIndex] })}
          >
            {CHAT_MODE_VALUES.map((mode) => (
              <option key={mode} value={mode}>
                {CHAT_MODE_NAMES[mode]}
              </option>
            ))}
          </select>
        </label>
        {locks.listed ? (
          <div class="switch">
            <span>
              List in the lobby
              <small>Only if the operator allows it. To ask, send them the code {formatCode(client.id)}.</small>
            </span>
          </div>
        ) : (
          <Switch
            label="List in the lobby"
            hint="Anyone on this server can find it."
            checked={settings.listed}
            onChange={(listed) => configure({ listed })}
          />
        )}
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
        <Button icon={Users} onClick={() => room.show("players")}>
          Remove or let back in
        </Button>
        {takeBack}
        <Button icon={Trash2} look="danger" onClick={() => deleteRoom(client, hostToken)}>
          Delete room
        </Button>
      </div>
    </>
  );
}
