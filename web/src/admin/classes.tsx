import { Trash2 } from "lucide-preact";
import { ask, toast } from "../common/feedback";
import { count, timeAgo } from "../common/text";
import { formatCode } from "../protocol/code";
import type { ClassInfo } from "../protocol/generated";
import { Button } from "../ui/button";
import { admin } from "./admin-api";
import { PagedList } from "./paged-list";

async function remove({ code, title }: ClassInfo): Promise<void> {
  const text = `“${title}” goes with its pupils’ names and boards, and cannot be brought back.`;
  if (!(await ask({ title: "Delete this class?", text, choices: ["Delete"] }))) return;
  if (await admin.deleteClass(code)) toast(`“${title}” is deleted.`);
}

export function Classes() {
  return (
    <PagedList of="classes" search="Title or code" load={admin.classes}>
      {({ classes }) => (
        <ul class="entry lines">
          {classes.map((info) => (
            <li key={info.code} class="row">
              <p>
                <b>
                  <bdi>{info.title}</bdi>
                </b>{" "}
                <small>
                  {formatCode(info.code)} · {count(info.pupils, "pupil")} · {timeAgo(info.createdAt)}
                </small>
              </p>
              <Button icon={Trash2} look="danger" label={`Delete ${info.title}`} onClick={() => remove(info)} />
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}
