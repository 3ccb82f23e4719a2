import { useState } from "preact/hooks";
import { toast } from "../common/feedback";
import { asLine, timeAgo } from "../common/text";
import type { Ban, BanKind } from "../protocol/generated";
import { Button } from "../ui/button";
import { Form } from "../ui/fields";
import { admin } from "./admin-api";
import { PagedList } from "./paged-list";

const KIND_NAMES: Readonly<Record<BanKind, string>> = { key: "the person", name: "the name" };

function BanName() {
  const [name, setName] = useState("");
  const ban = async () => {
    if (await admin.ban(asLine(name))) setName("");
  };
  return (
    <Form class="row copy-field" onSubmit={ban}>
      <label class="field">
        A name to ban, in any case or spacing
        <input
          value={name}
          required
          maxLength={64}
          autocomplete="off"
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <Button look="danger">Ban</Button>
    </Form>
  );
}

async function lift({ id, kind, name }: Ban): Promise<void> {
  if (await admin.lift(id)) toast(`The ban on ${KIND_NAMES[kind]} “${name}” is lifted.`);
}

export function Bans() {
  return (
    <>
      <BanName />
      <PagedList of="bans" search="Search" load={admin.bans}>
        {({ bans }) => (
          <ul class="entry lines">
            {bans.map((ban) => (
              <li key={ban.id} class="row">
                <p>
                  <b>
                    <bdi>{ban.name}</bdi>
                  </b>{" "}
                  <small>
                    {KIND_NAMES[ban.kind]} · {timeAgo(ban.bannedAt)}
                  </small>
                </p>
                <Button label={`Lift the ban on ${KIND_NAMES[ban.kind]} ${ban.name}`} onClick={() => lift(ban)}>
                  Lift
                </Button>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </>
  );
}
