import { Link, Pause, Play } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { copyText } from "../common/clipboard";
import { count, number } from "../common/text";
import type { Size } from "../life/geometry";
import { api, type MatchId } from "../net/api";
import { replayPath, shareLink } from "../net/links";
import type { MatchRecording, MatchResult } from "../protocol/generated";
import { BoardLayer } from "../render/board-layer";
import type { Context2D } from "../render/canvas";
import { sceneFraming } from "../render/scene";
import { Button } from "../ui/button";
import { Painting } from "../ui/canvas/painting";
import { cellColour, Swatch } from "../ui/swatch";
import { useLoaded } from "../ui/use-loaded";
import { Playhead, SPEEDS } from "./playhead";
import { Names, Summary, teamsOf } from "./result-text";
import "./replay.css";

interface Props {
  readonly result: MatchResult;
  readonly recording: MatchRecording;
  readonly playhead: Playhead;
}

function Scores({ result, recording, playhead }: Props) {
  const { scores, ended } = playhead.shown.value;
  const decided = recording.rounds.slice(0, playhead.roundIndex.value + (ended ? 1 : 0));
  return (
    <ul class="replay-scores" aria-label="Scores">
      {teamsOf(result).map((team) => (
        <li key={team}>
          <span class="row">
            <Swatch colour={team} />
            <span class="clipped">
              <Names result={result} teams={[team]} />
            </span>
          </span>
          <span class="row wrap">
            <strong style={{ color: cellColour(team) }}>{number(scores[team - 1] ?? 0)}</strong>
            <small>{count(decided.filter(({ winner }) => winner === team).length, "round")} won</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

function ReplayBoard({ recording, playhead }: Props) {
  const { width, height, homes } = recording;
  const paint = useMemo(() => {
    const zones = homes.map((home, index) => ({ ...home, colour: index + 1 }));
    let layer: BoardLayer | undefined;
    return (context: Context2D, size: Size) => {
      const { board, generation } = playhead.shown.value;
      layer ??= new BoardLayer(context);
      layer.paint(sceneFraming({ x: 0, y: 0, width, height }, size), { board, zones, trailsAt: generation });
    };
  }, [playhead, width, height, homes]);
  return (
    <div class="replay-board" style={{ "--aspect": width / height }}>
      <Painting paint={paint} />
    </div>
  );
}

function Transport({ playhead }: Props) {
  const playing = playhead.playing.value;
  const speed = playhead.speed.value;
  const changeSpeed = () => {
    playhead.speed.value = SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1;
  };
  return (
    <div class="row replay-transport">
      <Button
        icon={playing ? Pause : Play}
        label={playing ? "Pause" : "Play"}
        onClick={() => playhead.togglePlaying()}
      />
      <input
        type="range"
        aria-label="Generation"
        max={playhead.round.generations}
        value={Math.floor(playhead.wanted.value)}
        onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
      />
      <Button look="quiet" label={`Speed: ${speed}×`} onClick={changeSpeed}>
        {speed}×
      </Button>
    </div>
  );
}

function RoundButtons({ result, recording, playhead }: Props) {
  const play = (index: number) => {
    playhead.seek(0, index);
    playhead.playing.value = true;
  };
  return (
    <div class="row wrap">
      {recording.rounds.map(({ scores }, index) => (
        <Button key={index} pressed={index === playhead.roundIndex.value} onClick={() => play(index)}>
          Round {index + 1}{" "}
          <small>
            {teamsOf(result)
              .map((team) => number(scores[team] ?? 0))
              .join("–")}
          </small>
        </Button>
      ))}
    </div>
  );
}

function RecordedRounds({ result, recording, firstRound }: Omit<Props, "playhead"> & { firstRound: number }) {
  const playhead = useMemo(() => new Playhead(recording, firstRound), [recording, firstRound]);
  useEffect(() => {
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      playhead.advance(now - (last ?? now));
      last = now;
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [playhead]);
  const parts = { result, recording, playhead };
  return (
    <>
      <Scores {...parts} />
      <ReplayBoard {...parts} />
      <Transport {...parts} />
      {playhead.round.cutShort && (
        <small>This round stops early: the match placed more cells than a replay holds.</small>
      )}
      <RoundButtons {...parts} />
    </>
  );
}

export function CopyReplayLink({ match }: { match: MatchId }) {
  const server = useLoaded("server", api.server).value;
  const link = shareLink(replayPath(match), server);
  return (
    <Button icon={Link} onClick={() => copyText(link, "the replay link")}>
      Copy replay link
    </Button>
  );
}

/** A finished match, played again from its recording. It needs no room. */
export function Replay({ match, firstRound = 0 }: { match: MatchId; firstRound?: number }) {
  const { value, error } = useLoaded(replayPath(match), () => api.replay(match));
  if (!value) return <p class="empty">{error ?? "Loading the replay…"}</p>;
  const { recording } = value;
  const { result } = value.match;
  return (
    <div class="stack replay">
      {recording.rounds[firstRound] ? (
        <RecordedRounds result={result} recording={recording} firstRound={firstRound} />
      ) : (
        <p class="empty">This match ended before a round was played.</p>
      )}
      <div class="row wrap spread">
        <p class="replay-result">
          <Summary result={result} />.
        </p>
        <CopyReplayLink match={match} />
      </div>
    </div>
  );
}
