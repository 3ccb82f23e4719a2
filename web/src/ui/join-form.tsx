import { toast } from "../common/feedback";
import { roomPath } from "../net/links";
import { parseCode } from "../protocol/code";
import { Button } from "./button";
import { Form } from "./fields";

function join(text: string): void {
  const id = parseCode(text);
  if (id) location.assign(roomPath(id));
  else toast("A room code has eight letters and digits, such as K7M2-9QXD.", "error");
}

export function JoinForm() {
  return (
    <Form class="row join" onSubmit={(field) => join(field("code"))}>
      <input
        name="code"
        aria-label="Room code"
        placeholder="Room code"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <Button>Join</Button>
    </Form>
  );
}
