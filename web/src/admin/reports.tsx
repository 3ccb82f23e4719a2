import { Check, CheckCheck } from "lucide-preact";
import { announce, ask } from "../common/feedback";
import { timeAgo } from "../common/text";
import type { AdminReport } from "../protocol/generated";
import { Button } from "../ui/button";
import { admin } from "./admin-api";
import { PagedList } from "./paged-list";
import { Company } from "./people";
import { RoomActions } from "./room-actions";
import { RoomSummary } from "./room-summary";

function Report({ report }: { report: AdminReport }) {
  const { id, roomId, roomName, room, thumbnail, moment, reportedAt, text, company } = report;
  const name = room?.ruling.name ?? room?.name;
  const facts = [
    timeAgo(reportedAt),
    !text && "no reason given",
    room?.puzzleId && `of the puzzle ${room.puzzleId}`,
    name !== roomName && (name ? `since renamed “${name}”` : "since deleted"),
  ];
  const dismiss = async () => {
    if (await admin.dismiss(id)) announce("The report is dismissed.");
  };
  return (
    <li class="entry">
      <RoomSummary id={roomId} name={roomName} thumbnail={thumbnail} moment={moment} gone={!room} facts={facts} />
      {text && (
        <blockquote class="note" dir="auto">
          {text}
        </blockquote>
      )}
      <Company company={company} />
      <div class="row wrap">
        {room && <RoomActions room={room} />}
        <Button icon={Check} look="primary" onClick={dismiss}>
          Dismiss
        </Button>
      </div>
    </li>
  );
}

async function dismissFrom({ reportedAt }: AdminReport): Promise<void> {
  const text = "The reports on this page and all older ones go, and cannot be brought back.";
  if (await ask({ title: "Dismiss them all?", text, choices: ["Dismiss all"] })) await admin.dismissUntil(reportedAt);
}

export function Reports() {
  return (
    <PagedList of="reports" load={admin.reports}>
      {({ reports }) => (
        <>
          <ul class="stack">
            {reports.map((report) => (
              <Report key={report.id} report={report} />
            ))}
          </ul>
          {reports.length > 1 && (
            <div class="row end">
              <Button icon={CheckCheck} onClick={() => reports[0] && dismissFrom(reports[0])}>
                Dismiss all
              </Button>
            </div>
          )}
        </>
      )}
    </PagedList>
  );
}
