import { toast } from "../../common/feedback";
import { api } from "../../net/api";
import { classPath, readLinkOptions, roomPath } from "../../net/links";
import { leaveFor } from "../../net/navigation";
import { parseCode } from "../../protocol/code";
import { Button } from "../button";
import { Form } from "../fields";

/** A pasted link keeps what it asks for, such as a moment. */
async function join(text: string): Promise<void> {
  const id = parseCode(text);
  if (!id) return toast("A code has eight letters and digits, such as K7M2-9QXD.", "error");
  // If the server does not know the code, the room's page says so.
  const found = await api.code(id).catch(() => undefined);
  if (found?.kind === "class") return leaveFor(classPath(id));
  await leaveFor(roomPath(id, readLinkOptions(new URL(/\/r\/\S+/.exec(text)?.[0] ?? "", location.origin))));
}

export function JoinForm() {
  return (
    <Form class="row join" onSubmit={(field) => join(field("code"))}>
      <input
        name="code"
        aria-label="Room or class code"
        placeholder="Room or class code"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <Button>Join</Button>
    </Form>
  );
}
