import { Eye } from "lucide-preact";
import { copyText } from "../../common/clipboard";
import { embedPath, shareLink, typedAddress } from "../../net/links";
import { site } from "../../net/site";
import { formatCode } from "../../protocol/code";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/fields";
import { LinkReach } from "../../ui/joining/link-reach";
import { QrCode } from "../../ui/joining/qr-code";
import { useRoom } from "../use-room";

/** The invite link, and how to make it work elsewhere if the server listens only on this machine. */
export function InviteLink() {
  const room = useRoom();
  return (
    <>
      <CopyField label="Invite link" text={room.link()} />
      <LinkReach server={room.server.value} />
      {room.client.info.value.closed && (
        <p class="note">The room is closed to newcomers, so the link lets only known players in.</p>
      )}
    </>
  );
}

/** For the sites that may frame this server. It shows the past moment on screen, if there is one. */
function EmbedCode() {
  const room = useRoom();
  const { id, name, closed } = room.client.info.value;
  if (site.embedOrigins.length === 0 || closed) return null;
  const src = shareLink(embedPath(id, room.shownMoment()), room.server.value);
  const quoted = (text: string) => `"${text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
  const code = `<iframe src=${quoted(src)} title=${quoted(name)} width="640" height="480" loading="lazy" style="border:0;max-width:100%;height:auto;aspect-ratio:4/3"></iframe>`;
  return (
    <>
      <CopyField label="Embed code" text={code} />
      {!site.embedOrigins.includes("*") && <small>It works on {site.embedOrigins.join(", ")}.</small>}
    </>
  );
}

export function Invite() {
  const room = useRoom();
  const link = room.link();
  return (
    <>
      <div class="row invite">
        <QrCode text={link} />
        <div>
          <p>
            Scan this, or go to <strong>{typedAddress(room.server.value)}</strong> and enter
          </p>
          <p class="code">{formatCode(room.client.id)}</p>
        </div>
      </div>
      <InviteLink />
      <Button icon={Eye} onClick={() => copyText(room.link({ as: "spectator" }), "a link for watching")}>
        Copy a link for watching only
      </Button>
      <EmbedCode />
    </>
  );
}
