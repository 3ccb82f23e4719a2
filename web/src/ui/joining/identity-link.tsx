import { MonitorSmartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../net/api";
import { browserKey, browserName } from "../../net/identity";
import { identityPath, shareLink } from "../../net/links";
import { Button } from "../button";
import { CopyField } from "../fields";
import { useLoaded } from "../use-loaded";
import { LinkReach } from "./link-reach";
import { QrCode } from "./qr-code";

function ShownLink() {
  const server = useLoaded("", api.server);
  if (!server.value && !server.error) return <p class="empty">Loading…</p>;
  const path = identityPath({ key: browserKey(), name: browserName.value });
  const link = shareLink(path, server.value);
  return (
    <>
      <p>Scan this on your other device. It gets your name, your record and the rooms that you host.</p>
      <div class="identity-code">
        <QrCode text={link} />
      </div>
      <CopyField label="Your private link" text={link} />
      <LinkReach server={server.value} />
      <p class="note">Keep it to yourself: whoever opens it can play as you.</p>
    </>
  );
}

/** The link that takes this browser's key to another device. It is hidden until asked for, as others may see the screen. */
export function IdentityLink() {
  const [shown, setShown] = useState(false);
  return shown ? (
    <ShownLink />
  ) : (
    <Button icon={MonitorSmartphone} onClick={() => setShown(true)}>
      Play on another device
    </Button>
  );
}
