import type { ComponentChildren } from "preact";
import { Close } from "../../protocol/messages";
import type { Ending } from "../../state/admission";
import { Brand } from "../common/brand";
import { Button } from "../common/button";
import { Feedback } from "../common/feedback";
import { JoinForm } from "../common/join-form";

const ENDINGS: Readonly<Record<number, { title: string; text?: string; retry?: string }>> = {
  [Close.noRoom]: {
    title: "There is no such room",
    text: "The code may be mistyped, or the host may have deleted the room.",
  },
  [Close.takenOver]: {
    title: "You are playing in another tab",
    text: "This player has moved there.",
    retry: "Join again here",
  },
  [Close.removed]: { title: "The host removed you from this room" },
  [Close.closed]: { title: "This room cannot let you in", retry: "Try again" },
  [Close.badProtocol]: { title: "Petri has been updated", retry: "Reload" },
};

function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="notice">
      <Brand />
      <h1>{title}</h1>
      {children}
      <Feedback />
    </main>
  );
}

export function Joining({ trouble }: { trouble: string | undefined }) {
  return (
    <Notice title="Joining the room…">
      <p role="status">{trouble && `${trouble} Trying again.`}</p>
    </Notice>
  );
}

/** Why this tab is not in the room, and where to go instead. */
export function Farewell({ ending }: { ending: Ending }) {
  const {
    title,
    text = ending.message,
    retry,
  } = ENDINGS[ending.code] ?? { title: "The server turned this page away", retry: "Try again" };
  return (
    <Notice title={title}>
      {text && <p>{text}</p>}
      {ending.code === Close.noRoom && <JoinForm />}
      <div class="row">
        {retry && <Button onClick={() => location.reload()}>{retry}</Button>}
        <a class="button primary" href="/">
          Go to the lobby
        </a>
      </div>
    </Notice>
  );
}
