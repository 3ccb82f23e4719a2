import { Crown, Eye, History, Lock, type LucideIcon, Presentation, Snail, WifiOff, ZoomOut } from "lucide-preact";
import type { Table } from "../../state/table";
import { useTable } from "./table-context";

function statesOf({ session, viewport, history }: Table): [when: boolean, icon: LucideIcon, text: string][] {
  const room = session.room.value;
  const past = history.inPast.value;
  return [
    [
      !session.connection.online.value,
      WifiOff,
      `Reconnecting… ${session.connection.trouble.value ?? "Your work is kept."}`,
    ],
    [past, History, session.phase.value ? "Replay" : "You are in the past. The room goes on."],
    [session.colour.value === 0, Eye, "You are watching"],
    [
      session.colour.value > 0 && room.drawing === "host",
      Lock,
      session.isHost.value ? "Only you can draw" : "The host has locked drawing",
    ],
    [session.colour.value > 0 && !session.phase.value && !session.mayControl.value, Crown, "The host runs the board"],
    [room.follow, Presentation, viewport.locked.value ? "Following the host’s view" : "Everyone follows your view"],
    [room.overloaded, Snail, "This room is running below its speed"],
    [!viewport.detailed.value, ZoomOut, past ? "Zoom in to see the past" : "Overview: zoom in for every generation"],
  ];
}

/** Why the board may not behave as the player expects. */
export function StatusLine() {
  return (
    <div class="status-line" role="status">
      {statesOf(useTable()).map(
        ([when, Icon, text]) =>
          when && (
            <p key={text} class={Icon === WifiOff ? "chip alarm" : "chip"}>
              <Icon size={15} aria-hidden="true" /> {text}
            </p>
          ),
      )}
    </div>
  );
}
