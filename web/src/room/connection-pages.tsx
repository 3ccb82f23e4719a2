import type { FinalClose } from "../client/room-joiner";
import { toast } from "../common/feedback";
import { asLine, shows } from "../common/text";
import { browserName, setBrowserName } from "../net/identity";
import { LOBBY_PATH } from "../net/links";
import { CloseCode } from "../protocol/generated";
import { Button } from "../ui/button";
import { Form } from "../ui/fields";
import { JoinForm } from "../ui/joining/join-form";
import { MessagePage } from "../ui/message-page";
import { RulesLink } from "../ui/rules-link";

interface CloseText {
  readonly title: string;
  readonly text?: string;
  readonly retry?: string;
}

const CLOSE_TEXTS: Readonly<Record<number, CloseText>> = {
  [CloseCode.noSuchRoom]: {
    title: "There is no such room",
    text: "The code may be mistyped, or the host may have deleted the room.",
  },
  [CloseCode.takenOver]: {
    title: "You are playing in another tab",
    text: "This player has moved there.",
    retry: "Join again here",
  },
  [CloseCode.removed]: {
    title: "The host removed you from this room",
    text: "Only the host can let you back in.",
    retry: "Try again",
  },
  [CloseCode.turnedAway]: { title: "This room cannot let you in", retry: "Try again" },
  [CloseCode.unsupportedProtocol]: { title: "Petri has been updated", retry: "Reload" },
};

function textFor({ code, cause, roomName }: FinalClose): CloseText {
  if (cause === "banned")
    return { title: "You are barred from this server", text: "Only its operator can let you back in." };
  // A code that has worked before is not mistyped.
  if (code === CloseCode.noSuchRoom && roomName)
    return { title: "This room has been deleted", text: `“${roomName}” and its history are no longer on this server.` };
  return CLOSE_TEXTS[code] ?? { title: "The server turned this page away", retry: "Try again" };
}

export function JoiningPage({ retryReason }: { retryReason: string | undefined }) {
  return (
    <MessagePage title="Joining the room…">
      <p role="status">{retryReason && `${retryReason} Trying again.`}</p>
    </MessagePage>
  );
}

function BannedNamePage() {
  const joinAs = (name: string) => {
    if (!shows(name)) return toast("A name needs a character that shows.", "error");
    setBrowserName(name);
    location.reload();
  };
  return (
    <MessagePage title="Choose another name">
      <p>
        “<bdi>{browserName.peek()}</bdi>” is not allowed on this server.
      </p>
      <Form class="row copy-field" onSubmit={(field) => joinAs(asLine(field("name")))}>
        <label class="field">
          Your name
          <input name="name" required maxLength={64} autocomplete="off" />
        </label>
        <Button look="primary">Join</Button>
      </Form>
      <RulesLink />
    </MessagePage>
  );
}

/** Why this tab is not in the room, and where to go instead. */
export function ClosedPage({ finalClose }: { finalClose: FinalClose }) {
  if (finalClose.cause === "name_banned") return <BannedNamePage />;
  const { title, text = finalClose.message, retry } = textFor(finalClose);
  return (
    <MessagePage title={title}>
      {text && <p>{text}</p>}
      {finalClose.code === CloseCode.noSuchRoom && <JoinForm />}
      <div class="row">
        {retry && <Button onClick={() => location.reload()}>{retry}</Button>}
        <a class="button primary" href={LOBBY_PATH}>
          Go to the lobby
        </a>
      </div>
      {finalClose.cause === "banned" && <RulesLink />}
    </MessagePage>
  );
}
