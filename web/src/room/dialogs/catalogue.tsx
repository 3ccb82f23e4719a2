import { FolderOpen } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { touchScreen } from "../../common/preferences";
import { count } from "../../common/text";
import { NEUTRAL } from "../../life/geometry";
import { api, type CatalogueEntry } from "../../net/api";
import { Button } from "../../ui/button";
import { PatternPreview } from "../../ui/canvas/pattern-preview";
import { useLoaded } from "../../ui/use-loaded";
import { useRoom } from "../use-room";

function factsOf({ kind, speed, period, lifespan, cells }: CatalogueEntry): string {
  const motion = speed ?? (period && period > 1 && `period ${period}`);
  return [kind, motion, lifespan && count(lifespan, "generation"), count(cells.length, "cell")]
    .filter(Boolean)
    .join(" · ");
}

function creditOf({ discoverer, year }: CatalogueEntry): string {
  return [discoverer, year].filter(Boolean).join(", ");
}

function matches(entry: CatalogueEntry, search: string): boolean {
  const text = [entry.name, entry.description, factsOf(entry), creditOf(entry)].join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(" ")
    .every((word) => text.includes(word));
}

/** Puts the pattern of that very name first, since Enter takes the first. */
function rank({ name }: CatalogueEntry, search: string): number {
  const [text, wanted] = [name.toLowerCase(), search.trim().toLowerCase()];
  return Number(text !== wanted) + Number(!text.startsWith(wanted)) + Number(!text.includes(wanted));
}

export function Catalogue() {
  const room = useRoom();
  const { value, error } = useLoaded("", api.catalogue);
  const [search, setSearch] = useState("");
  const [kind, setKind] = useState("");
  const [entered, setEntered] = useState(false);
  const all = value?.patterns ?? [];
  const found = all
    .filter((entry) => (!kind || entry.kind === kind) && matches(entry, search))
    .sort((a, b) => rank(a, search) - rank(b, search));
  const pick = (entry: CatalogueEntry) => {
    room.show(undefined);
    room.pick(entry);
  };
  // Enter may come before the catalogue has loaded.
  useLayoutEffect(() => {
    if (!entered || !value) return;
    setEntered(false);
    if (found[0]) pick(found[0]);
  });
  return (
    <>
      <div class="row search">
        <input
          type="search"
          aria-label="Search patterns"
          placeholder="Search"
          data-focus={touchScreen.value ? undefined : ""}
          enterKeyHint="go"
          onInput={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing) return;
            // Otherwise the key goes on to press the button that gets the focus back.
            event.preventDefault();
            setEntered(true);
          }}
        />
        <select aria-label="Kind" onChange={(event) => setKind(event.currentTarget.value)}>
          <option value="">All kinds</option>
          {[...new Set(all.map((entry) => entry.kind))].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <Button icon={FolderOpen} label="Open a pattern of your own" onClick={() => room.show("open")} />
      </div>
      {(error || (value && found.length === 0)) && <p class="empty">{error ?? "No pattern matches that."}</p>}
      <ul class="catalogue">
        {found.map((entry) => (
          <li key={entry.id}>
            <button
              type="button"
              class={search && entry === found[0] ? "card first" : "card"}
              onClick={() => pick(entry)}
            >
              <span class="thumbnail">
                <PatternPreview pattern={entry} colour={room.client.colour.value || NEUTRAL} />
              </span>
              <span class="about">
                <strong>{entry.name}</strong>
                <small class="facts">{factsOf(entry)}</small>
                <span>{entry.description}</span>
                <small>{creditOf(entry)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
