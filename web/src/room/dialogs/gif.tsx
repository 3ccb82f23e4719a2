import { Download, Film } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { download } from "../../common/download";
import { theme } from "../../common/preferences";
import { count, messageOf, number } from "../../common/text";
import { gifFrames } from "../../files/gif-frames";
import { clamp } from "../../life/geometry";
import { GIF_LIMITS } from "../../protocol/generated";
import { Button } from "../../ui/button";
import { Form, NumberField } from "../../ui/fields";
import { useRoom } from "../use-room";

const USUAL_GENERATIONS = 100;
const SIZES = [240, 480, 720, 1000];
const USUAL_SIZE = 480;

interface Made {
  readonly file: Blob;
  readonly name: string;
  readonly caption: string;
}

function Preview({ file, name, caption }: Made) {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <>
      <div class="row spread">
        <small role="status">
          {caption} · {number(Math.ceil(file.size / 1000))} kB
        </small>
        <Button icon={Download} look="primary" onClick={() => download(file, name)}>
          Download
        </Button>
      </div>
      <img
        class="gif"
        src={url}
        alt="The animation"
        onLoad={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
      />
    </>
  );
}

/** A stretch of history: from the past moment on screen, or else up to now. */
export function ExportGif() {
  const { client, exporter, playback, timeline, toolbox, viewport } = useRoom();
  const [{ making, made, refusal }, setProgress] = useState<{ making?: boolean; made?: Made; refusal?: string }>({});
  // A running room must not move the fields under the player's fingers.
  const [newest] = useState(client.live.frame.peek().generation);
  const oldest = timeline.first.value?.generation ?? 0;
  const shown = playback.moment.peek();
  const selection = toolbox.select.area.value;
  if (newest <= oldest) return <p class="empty">There is no history yet. Run the board first.</p>;
  const usualStart = clamp(shown?.generation ?? newest - USUAL_GENERATIONS, oldest, newest - 1);

  const make = async (field: (name: string) => string) => {
    const [from = 0, to = 0, fps = 0, size = 0] = ["from", "to", "fps", "size"].map((name) => Number(field(name)));
    const area = { selection, screen: viewport.visible.peek() }[field("area")];
    setProgress({ making: true });
    try {
      const frames = gifFrames(from, to, size);
      const start = from === shown?.generation ? shown : { generation: from };
      const file = await exporter.gif({ ...start, ...frames, fps, size, theme: theme.peek() }, area);
      const last = from + (frames.count - 1) * frames.stride;
      const caption = `Generations ${number(from)} to ${number(last)} in ${count(frames.count, "frame")}`;
      setProgress({ made: { file, name: `petri-${client.id}-${from}-${last}.gif`, caption } });
    } catch (error) {
      setProgress({ refusal: messageOf(error) });
    }
  };

  // It would not be what the fields now ask for.
  const forgetResult = () => setProgress({ making });

  return (
    <Form class="stack" onSubmit={make} onInput={forgetResult}>
      <div class="field-pairs">
        <NumberField label="From generation" name="from" value={usualStart} min={oldest} max={newest - 1} />
        <NumberField
          label="To generation"
          name="to"
          value={Math.min(usualStart + USUAL_GENERATIONS, newest)}
          min={oldest + 1}
          max={newest}
        />
        <NumberField
          label="Frames a second"
          name="fps"
          value={clamp(Math.round(playback.rate.peek()), 1, 25)}
          min={1}
          max={GIF_LIMITS.fps}
        />
        <label class="field">
          Size
          <select name="size">
            {SIZES.map((size) => (
              <option key={size} value={size} selected={size === USUAL_SIZE}>
                Up to {size} px
              </option>
            ))}
          </select>
        </label>
      </div>
      <label class="field">
        Show
        <select name="area">
          {selection && <option value="selection">The selection</option>}
          <option value="all">Everything</option>
          <option value="screen">What is on screen</option>
        </select>
      </label>
      <Button icon={Film} look={made ? undefined : "primary"}>
        {making ? "Making the GIF…" : "Make the GIF"}
      </Button>
      {refusal && (
        <p class="note" role="alert">
          {refusal}
        </p>
      )}
      {made && <Preview {...made} />}
    </Form>
  );
}
