import { Flag } from "lucide-preact";
import { attempt, toast } from "../../common/feedback";
import { asLine } from "../../common/text";
import { api } from "../../net/api";
import { site } from "../../net/site";
import { MAX_REPORT_CHARACTERS } from "../../protocol/generated";
import { Button } from "../../ui/button";
import { Form } from "../../ui/fields";
import { RulesLink } from "../../ui/rules-link";
import { useRoom } from "../use-room";

/** The ways to the operator that this server offers. */
export function ReportAndRules() {
  const room = useRoom();
  if (room.embedding || !(site.reports || site.rulesUrl)) return null;
  return (
    <div class="row end">
      <RulesLink />
      {site.reports && (
        <Button icon={Flag} look="quiet" onClick={() => room.show("report")}>
          Report
        </Button>
      )}
    </div>
  );
}

export function ReportRoom() {
  const room = useRoom();
  const send = async (text: string) => {
    // The text stays in its field if the server does not take it.
    if (!(await attempt(() => api.report(room.client.id, text.split(/\r?\n/).map(asLine).join("\n"))))) return;
    room.show(undefined);
    toast("Thank you. The operator has your report.");
  };
  return (
    <Form class="stack" onSubmit={(field) => send(field("text"))}>
      <label class="field">
        What is wrong, and who did it?
        <textarea name="text" rows={4} maxLength={MAX_REPORT_CHARACTERS} data-focus />
      </label>
      <small>
        The server’s operator gets this with the room’s name, board, players and recent chat. It does not say who sent
        it, and nobody in the room is told.
      </small>
      <div class="row end">
        <RulesLink />
        <Button look="primary">Send report</Button>
      </div>
    </Form>
  );
}
