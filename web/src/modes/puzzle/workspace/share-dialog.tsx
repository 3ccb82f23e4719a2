import { Download } from "lucide-preact";
import { download, fileName } from "../../../common/download";
import { attempt } from "../../../common/feedback";
import { api } from "../../../net/api";
import { puzzlePath, shareLink } from "../../../net/links";
import { useRoom } from "../../../room/use-room";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { CopyField } from "../../../ui/fields";
import { LinkReach } from "../../../ui/joining/link-reach";
import { QrCode } from "../../../ui/joining/qr-code";

export function ShareDialog({ id, title, onClose }: { id: string; title: string; onClose: () => void }) {
  const server = useRoom().server.value;
  const link = shareLink(puzzlePath(id), server);
  const name = fileName(title, "json");
  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      <div class="row invite">
        <QrCode text={link} />
        <p>Everyone who opens the link gets a board of their own. Nobody sees your answer.</p>
      </div>
      <CopyField label="Puzzle link" text={link} />
      <LinkReach server={server} />
      <Button icon={Download} onClick={() => attempt(async () => download(await api.puzzleFile(id), name))}>
        Save as a file
      </Button>
    </Dialog>
  );
}
