import type { FinalClose } from "../client/room-joiner";
import { LOBBY_PATH } from "../net/links";
import { CloseCode } from "../protocol/generated";
import { Button } from "../ui/button";
import { JoinForm } from "../ui/joining/join-form";
import { MessagePage } from "../ui/message-page";

function textFor({ code, message }: FinalClose, title: string | undefined): [title: string, text?: string] {
  switch (code) {
    case CloseCode.noSuchRoom:
      return title
        ? ["This class is over", `“${title}” has been deleted, with its boards and names.`]
        : ["There is no such class", "The code may be mistyped, or the teacher may have deleted the class."];
    case CloseCode.removed:
      return ["Your teacher removed you from this class", "Only your teacher can let you back in."];
    case CloseCode.badToken:
      return [
        "This page is for the class’s teacher",
        "Open it with the teacher’s link, which is under Settings on the wall.",
      ];
    case CloseCode.unsupportedProtocol:
      return ["Petri has been updated"];
    default:
      return ["This class cannot let you in", message];
  }
}

/** Why this tab is not in the class. It has a `title` if it has been there. */
export function ClassClosed({ finalClose, title }: { finalClose: FinalClose; title?: string }) {
  const [heading, text] = textFor(finalClose, title);
  const isGone = finalClose.code === CloseCode.noSuchRoom;
  return (
    <MessagePage title={heading}>
      {text && <p>{text}</p>}
      {isGone && !title && <JoinForm />}
      <div class="row">
        {!isGone && <Button onClick={() => location.reload()}>Try again</Button>}
        <a class="button primary" href={LOBBY_PATH}>
          Go to the lobby
        </a>
      </div>
    </MessagePage>
  );
}

export function ClassJoining({ retryReason }: { retryReason?: string }) {
  return (
    <MessagePage title="Joining the class…">
      <p role="status">{retryReason && `${retryReason} Trying again.`}</p>
    </MessagePage>
  );
}
