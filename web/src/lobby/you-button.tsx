import { CircleUserRound, Undo2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { ask, attempt, toast } from "../common/feedback";
import { adoptIdentity, browserKey, browserName, earlierIdentity, setBrowserName } from "../net/identity";
import { type Identity, readIdentity } from "../net/links";
import type { LadderPlayerRecord } from "../protocol/generated";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { NameField } from "../ui/fields";
import { IdentityLink } from "../ui/joining/identity-link";
import { OwnRecord } from "./own-record";

async function become(identity: Identity): Promise<void> {
  await attempt(async () => {
    await adoptIdentity(identity);
    // All that the lobby shows of the player is the earlier key's.
    location.reload();
  });
}

/** It asks first, because someone else's link would give them the rooms that this browser hosts. */
async function offerLinkedIdentity(): Promise<void> {
  const linked = readIdentity(new URL(location.href));
  if (!linked) return;
  history.replaceState(null, "", location.pathname);
  if (linked.key === browserKey()) return toast("This browser is already you. Open the link on your other device.");
  const text =
    "This browser takes that name and record in place of its own, and shares the rooms that it hosts with whoever has the link. Go on only if you made the link yourself.";
  if (await ask({ title: `Play as ${linked.name} here?`, text, choices: ["Yes, that is me"] })) await become(linked);
}

/** The browser's name and record, and the ways to change the name and to take both to another device or bring them from one. */
export function YouButton({ record }: { record: LadderPlayerRecord | undefined }) {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    offerLinkedIdentity();
    addEventListener("hashchange", offerLinkedIdentity);
    return () => removeEventListener("hashchange", offerLinkedIdentity);
  }, []);
  const earlier = earlierIdentity();
  return (
    <span class="you-button">
      <Button icon={CircleUserRound} look="quiet" label={`You: ${browserName}`} onClick={() => setOpen(true)}>
        <bdi class="clipped">{browserName}</bdi>
      </Button>
      {open && (
        <Dialog title="You" onClose={() => setOpen(false)}>
          <NameField label="Your name" name={browserName.value} onRename={setBrowserName} />
          {record?.standing ? (
            <OwnRecord standing={record.standing} />
          ) : (
            record && <p>You have played no rated match yet. “Find a match” starts one.</p>
          )}
          <p>There is no account: this browser keeps your name, your record and your rooms.</p>
          <IdentityLink />
          {earlier && (
            <Button icon={Undo2} onClick={() => become(earlier)}>
              <span class="clipped">
                Go back to being <bdi>{earlier.name}</bdi>
              </span>
            </Button>
          )}
        </Dialog>
      )}
    </span>
  );
}
