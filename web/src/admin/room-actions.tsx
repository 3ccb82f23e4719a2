import { Eye, EyeOff, Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { ask, toast } from "../common/feedback";
import { asLine } from "../common/text";
import { site } from "../net/site";
import type { AdminRoom } from "../protocol/generated";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/fields";
import { admin } from "./admin-api";

const ALLOWED_TEXTS = {
  anyone: "Its host can list it now.",
  approved: "Its host can list it now, and only you can rename it.",
};

function Rename({ room, onClose }: { room: AdminRoom; onClose: () => void }) {
  const { name, ruling } = room;
  // An approval locks the name too.
  const canGiveBack = ruling.name !== null && !(site.listing === "approved" && ruling.listable);
  const fix = async (fixed: string | null) => (await admin.rule(room, { name: fixed })) && onClose();
  return (
    <Dialog title="Rename" onClose={onClose}>
      <Form class="stack" onSubmit={(field) => fix(asLine(field("name")))}>
        <label class="field">
          Room name
          <input
            name="name"
            defaultValue={ruling.name ?? name}
            required
            maxLength={64}
            autocomplete="off"
            data-focus
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
        <small>Its host cannot change the name that you give it.</small>
        <div class="row end">
          {canGiveBack && <Button onClick={() => fix(null)}>Let the host rename it</Button>}
          <Button look="primary">Rename</Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function DeleteButton({ id, name }: { id: string; name: string }) {
  const remove = async () => {
    const text = `“${name}” and its history go for everyone, and cannot be brought back.`;
    if (!(await ask({ title: "Delete this room?", text, choices: ["Delete"] }))) return;
    if (await admin.deleteRoom(id)) toast(`“${name}” is deleted.`);
  };
  return (
    <Button icon={Trash2} look="danger" onClick={remove}>
      Delete
    </Button>
  );
}

export function RoomActions({ room }: { room: AdminRoom }) {
  const { id, listed, listable } = room;
  const name = room.ruling.name ?? room.name;
  const [renaming, setRenaming] = useState(false);
  const setListable = async (allowed: boolean) => {
    // An allowance that the server gives anyway is no ruling, and must not count as an approval later.
    const done = await admin.rule(room, { listable: allowed && site.listing === "anyone" ? null : allowed });
    if (done) toast(allowed ? ALLOWED_TEXTS[site.listing] : "It is out of the lobby, and its host cannot list it.");
  };
  return (
    <>
      <Button icon={listable ? EyeOff : Eye} onClick={() => setListable(!listable)}>
        {listable ? (listed ? "Unlist" : "Forbid listing") : "Allow listing"}
      </Button>
      <Button icon={Pencil} onClick={() => setRenaming(true)}>
        Rename
      </Button>
      <DeleteButton id={id} name={name} />
      {renaming && <Rename room={room} onClose={() => setRenaming(false)} />}
    </>
  );
}
