import { Eye } from "lucide-preact";
import { isLoopback } from "../../net/links";
import { formatCode } from "../../protocol/code";
import { copyText } from "../../state/clipboard";
import { Button } from "../common/button";
import { CopyField } from "../common/fields";
import { QrCode } from "../common/qr-code";
import { useTable } from "../room/table-context";

/** The invite link, and how to make it work elsewhere if the server listens only on this machine. */
export function InviteLink() {
  const table = useTable();
  const command = isLoopback(new URL(table.link())) && table.server.value?.openCommand;
  return (
    <>
      <CopyField label="Invite link" text={table.link()} />
      {command && (
        <p class="note">
          This link works only on this machine. To let others in, restart Petri with <code>{command}</code>
        </p>
      )}
    </>
  );
}

export function Invite() {
  const table = useTable();
  const link = table.link();
  return (
    <>
      <div class="row invite">
        <QrCode text={link} />
        <div>
          <p>
            Scan this, or go to <strong>{new URL(link).host}</strong> and enter
          </p>
          <p class="code">{formatCode(table.session.id)}</p>
        </div>
      </div>
      <InviteLink />
      {table.session.room.value.closed && (
        <p class="note">The room is closed to newcomers, so the link lets only known players in.</p>
      )}
      <Button icon={Eye} onClick={() => copyText(table.link({ as: "spectator" }), "a link for watching")}>
        Copy a link for watching only
      </Button>
    </>
  );
}
