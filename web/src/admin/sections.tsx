import { useState } from "preact/hooks";
import { adminSectionPath } from "../net/links";
import { Button } from "../ui/button";
import { useLoaded } from "../ui/use-loaded";
import { actions, admin } from "./admin-api";
import { Bans } from "./bans";
import { Classes } from "./classes";
import { Leaders } from "./leaders";
import { Reports } from "./reports";
import { Rooms } from "./rooms";

const SECTIONS = [
  { id: "reports", title: "Reports", Body: Reports },
  { id: "rooms", title: "Rooms", Body: Rooms },
  { id: "classes", title: "Classes", Body: Classes },
  { id: "leaderboard", title: "Leaderboard", Body: Leaders },
  { id: "bans", title: "Bans", Body: Bans },
] as const;
const COUNT_REPORTS_EVERY_MS = 30_000;

type Section = (typeof SECTIONS)[number];

function sectionInAddress(): Section {
  return SECTIONS.find(({ id }) => location.hash === `#${id}`) ?? SECTIONS[0];
}

function WaitingReports() {
  const load = () => admin.reports({ offset: 0, limit: 1 });
  const total = useLoaded(String(actions.value), load, COUNT_REPORTS_EVERY_MS).value?.total;
  return total ? <span class="waiting">{total}</span> : null;
}

/** The address names the section, so that a reload stays in it. Pressing the one that is shown loads it again. */
export function Sections() {
  const [shown, setShown] = useState(sectionInAddress);
  const show = (section: Section) => {
    history.replaceState(null, "", adminSectionPath(section.id));
    setShown(section);
  };
  return (
    <>
      <nav class="row sections" aria-label="Sections">
        {SECTIONS.map((section) => (
          <Button
            key={section.id}
            look="quiet"
            pressed={section === shown}
            onClick={() => (section === shown ? actions.value++ : show(section))}
          >
            {section.title} {section.Body === Reports && <WaitingReports />}
          </Button>
        ))}
      </nav>
      <shown.Body />
    </>
  );
}
