import type { ServerInfo } from "../../net/api";
import { typedAddress } from "../../net/links";
import { formatCode } from "../../protocol/code";
import { LinkReach } from "./link-reach";
import { QrCode } from "./qr-code";

/** The way in to a room or a class, in print that the back row can read. */
export function JoinCode(props: { id: string; link: string; server: ServerInfo | undefined }) {
  return (
    <div class="join-code">
      <QrCode text={props.link} />
      <div>
        <p>
          Go to <strong>{typedAddress(props.server)}</strong> and enter
        </p>
        <p class="code">{formatCode(props.id)}</p>
      </div>
      <LinkReach server={props.server} />
    </div>
  );
}
