import { Copy, Download, Film, FolderOpen } from "lucide-preact";
import { number } from "../../common/text";
import type { Format } from "../../files/exporter";
import { Button } from "../../ui/button";
import { FileButton, Form } from "../../ui/fields";
import { useRoom } from "../use-room";

const FORMATS: readonly [format: Format, label: string][] = [
  ["rle", "RLE"],
  ["coloured", "Coloured RLE"],
  ["cells", "Plaintext .cells"],
  ["png", "PNG picture"],
];

export function OpenPattern() {
  const room = useRoom();
  const open = async (source: Blob | string) => {
    // The text stays in its field for correction if it is no pattern.
    if (await room.open(source)) room.show(undefined);
  };
  return (
    <Form class="stack" onSubmit={(field) => open(field("text"))}>
      <label class="field">
        Pattern text
        <textarea
          class="pattern-text"
          name="text"
          rows={6}
          required
          spellcheck={false}
          placeholder={"x = 3, y = 3\nbo$2bo$3o!"}
        />
      </label>
      <small>
        RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell, a zip or an apgcode. You can also paste or drop one
        straight onto the board.
      </small>
      <div class="row end">
        <FileButton onFile={open}>
          <FolderOpen size={18} aria-hidden="true" /> Pick a file
        </FileButton>
        <Button look="primary">Use as a stamp</Button>
      </div>
    </Form>
  );
}

export function AboutPattern() {
  const { caption } = useRoom();
  if (!caption.value) return null;
  const { name, author, comments } = caption.value;
  return (
    <div class="caption stack">
      {name && <h3 dir="auto">{name}</h3>}
      {author && (
        <p>
          By <bdi>{author}</bdi>
        </p>
      )}
      {comments.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: long comments are scrolled with the keys
        <pre tabIndex={0}>{comments.join("\n")}</pre>
      )}
      <small>From the file that this room was made from. Exports keep it.</small>
    </div>
  );
}

export function ExportBoard() {
  const room = useRoom();
  const { exporter, toolbox, playback } = room;
  const [area, selection] = [toolbox.select.area.value, toolbox.select.selection.value];
  const past = playback.moment.value;
  return (
    <>
      <p>
        {area ? `The ${area.width}×${area.height} selection` : "The whole board"},{" "}
        {past ? `at generation ${number(past.generation)}` : "as it is now"}. Golly opens the pattern files.
      </p>
      <div class="tiles">
        {FORMATS.map(([format, label]) => (
          <Button key={format} icon={Download} onClick={() => exporter.download(format, selection)}>
            {label}
          </Button>
        ))}
        {room.mode.hasTimeline.value && (
          <Button icon={Film} onClick={() => room.show("gif")}>
            Animated GIF
          </Button>
        )}
      </div>
      <Button icon={Copy} look="primary" onClick={() => exporter.copy(selection)}>
        Copy as RLE
      </Button>
    </>
  );
}
