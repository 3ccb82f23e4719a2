import { Crown, Dna, Eye, History, Lock, type LucideIcon, Presentation, Snail, WifiOff, ZoomOut } from "lucide-preact";
import { ruleName } from "../../common/rule-names";
import type { RoomContext } from "../room-context";
import { useRoom } from "../use-room";

function statesOf({
  client,
  mode,
  viewport,
  playback,
  embedding,
}: RoomContext): [when: boolean, icon: LucideIcon, text: string][] {
  const info = client.info.value;
  const host = embedding ? "teacher" : "host";
  const past = playback.inPast.value;
  const whole = playback.shown.value.isWhole.value;
  // The frame is read so that this follows the board, which is no signal.
  const pastRule = past && playback.throttledFrame.value ? playback.shown.value.board.rule.text : info.rule;
  const mayDraw = client.mayDraw.value && !past;
  return [
    [
      !client.connection.online.value,
      WifiOff,
      `Reconnecting… ${client.connection.retryReason.value ?? (client.connection.survivesReload.value ? "Your work is kept in this tab." : "Keep this page open, or your changes are lost.")}`,
    ],
    [past, History, mode.pastStatus],
    [pastRule !== info.rule, Dna, `The rule then was ${ruleName(pastRule)}`],
    [client.colour.value === 0, Eye, "You are watching"],
    [
      client.colour.value > 0 && info.drawing === "host",
      Lock,
      client.isHost.value ? "Only you can draw" : `The ${host} has locked drawing`,
    ],
    [client.colour.value > 0 && mode.playersControl && !client.mayControl.value, Crown, `The ${host} runs the board`],
    [
      info.follow && (viewport.locked.value || client.isHost.value),
      Presentation,
      viewport.locked.value
        ? `Following the ${host}’s view`
        : past
          ? "The others stay on the live board"
          : "Everyone follows your view",
    ],
    [info.overloaded, Snail, "This room is running below its speed"],
    [
      !viewport.detailed.value && (mayDraw || !whole),
      ZoomOut,
      whole ? "Zoom in to draw cells" : `Overview: zoom in ${mayDraw ? "to draw cells" : "for every generation"}`,
    ],
  ];
}

/** Why the board may not behave as the player expects. */
export function StatusLine() {
  return (
    <div class="status-line" role="status">
      {statesOf(useRoom()).map(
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
