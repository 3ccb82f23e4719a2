import { Crown, Keyboard, Menu, UserPlus, Users } from "lucide-preact";
import { formatCode } from "../../protocol/code";
import { compact } from "../../state/preferences";
import { describeWorld } from "../../state/words";
import { Brand } from "../common/brand";
import { Button } from "../common/button";
import { useTable } from "./table-context";

export function Header() {
  const table = useTable();
  const { session } = table;
  const room = session.room.value;
  const online = session.connection.online.value;
  return (
    <header class="room-header">
      <Brand />
      <div class="title">
        <h1 class="clipped">{room.name}</h1>
        <p class="clipped">
          <span class={online ? "link-state online" : "link-state"} role="status">
            {online ? "Connected" : "Offline"}
          </span>
          <span class="roomy-only">
            {" "}
            · {formatCode(room.id)} · {describeWorld(room)}
          </span>
        </p>
      </div>
      {compact.value ? (
        <Button
          icon={Users}
          look="quiet"
          label={`Players: ${session.players.value.length}`}
          onClick={() => table.show("players")}
        >
          {`${session.players.value.length}`}
        </Button>
      ) : (
        <Button icon={Keyboard} label="Keys" shortcut="?" onClick={() => table.show("keys")} />
      )}
      {session.isHost.value && (
        <Button icon={Crown} label="Host" onClick={() => table.show("host")}>
          {compact.value ? undefined : "Host"}
        </Button>
      )}
      <Button icon={UserPlus} label="Invite" look="primary" onClick={() => table.show("invite")}>
        {compact.value ? undefined : "Invite"}
      </Button>
      <Button icon={Menu} label="Menu" onClick={() => table.show("menu")} />
    </header>
  );
}
