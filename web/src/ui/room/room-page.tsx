import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { readVisit, roomPath, type Visit } from "../../net/links";
import { Close } from "../../protocol/messages";
import { Admission } from "../../state/admission";
import { Table } from "../../state/table";
import { Feedback } from "../common/feedback";
import { Farewell, Joining } from "./notices";
import { Projector } from "./projector";
import { RoomLayout } from "./room-layout";
import { TableContext } from "./table-context";

function RoomPage({
  admission,
  table,
  visit,
}: {
  admission: Admission;
  table: ReadonlySignal<Table | undefined>;
  visit: Visit;
}) {
  const ending = admission.ending.value;
  if (ending) return <Farewell ending={ending} />;
  if (!table.value) return <Joining trouble={admission.connection.trouble.value} />;
  return (
    <TableContext value={table.value}>
      {visit.as === "projector" ? <Projector /> : <RoomLayout />}
      <Feedback />
    </TableContext>
  );
}

/** Starts to join the room that the address names, and returns its page. */
export function roomPage(id: string | undefined): VNode {
  if (!id) return <Farewell ending={{ code: Close.noRoom, message: undefined }} />;
  const visit = readVisit(new URL(location.href));
  // What stays in the address bar is safe to share and to reload.
  history.replaceState(null, "", roomPath(id, { as: visit.as }));
  // A host link that is opened on the room's own page changes only the fragment.
  addEventListener("hashchange", () => location.reload());

  const table = signal<Table | undefined>(undefined);
  const admission = new Admission(id, visit, (session) => {
    table.value = new Table(session, visit);
  });
  admission.join();
  return <RoomPage admission={admission} table={table} visit={visit} />;
}
