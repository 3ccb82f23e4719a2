import { Check, ClipboardList, Hand, type LucideIcon, QrCode, Settings, Snowflake, Users } from "lucide-preact";
import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { copyText } from "../../../common/clipboard";
import { preferences } from "../../../common/preferences";
import { count } from "../../../common/text";
import { classPath, shareLink, TEACH_PATH } from "../../../net/links";
import { formatCode } from "../../../protocol/code";
import { Brand } from "../../../ui/brand";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { PageToasts } from "../../../ui/feedback";
import { ViewLink } from "../../address";
import { projectorPath, wallPath } from "../../class-links";
import { ClassSettings } from "../class-settings";
import { Door } from "../door";
import { FreezeButton } from "../freeze-button";
import { LessonPanel } from "../lesson-panel";
import { NotesButton } from "../notes-button";
import { ProjectLink } from "../project-link";
import { PupilList } from "../pupil-list";
import { Results } from "../results";
import { useTeacher } from "../teacher";
import { STATUSES, StatusMark } from "./status-mark";
import { SharedTiles, Tiles } from "./tiles";
import { type Status, statusOf } from "./wall";

const DIALOGS: readonly { title: string; icon: LucideIcon; Body: FunctionComponent; wide?: true }[] = [
  { title: "Pupils", icon: Users, Body: PupilList },
  { title: "Results", icon: ClipboardList, Body: Results, wide: true },
  { title: "Settings", icon: Settings, Body: ClassSettings },
];

/** It covers the wall and the notes, for a teacher whose own screen is the projected one. */
function CodeView({ onClose }: { onClose: () => void }) {
  const { teacher, info, lesson } = useTeacher();
  const link = shareLink(classPath(teacher.code), teacher.server.value);
  return (
    <main class="projected">
      <header class="row wrap">
        <h1 class="clipped">{info.title}</h1>
        <Button onClick={() => copyText(link, "the pupils’ link")}>Copy link</Button>
        <ProjectLink to={projectorPath(teacher.code)} label="Open in a second window" />
        <Button look="primary" onClick={onClose}>
          See all boards
        </Button>
      </header>
      <Door />
      {lesson.steps.some(({ notes }) => notes) && (
        <footer class="row wrap end">
          {preferences.notes.value && <p>Is this screen projected? Your notes beside the boards give the answers.</p>}
          <NotesButton />
        </footer>
      )}
      <PageToasts />
    </main>
  );
}

function WallHeader({ onShowCode }: { onShowCode: () => void }) {
  const { teacher, wall, info, settings } = useTeacher();
  const [dialog, setDialog] = useState<(typeof DIALOGS)[number]>();
  const online = teacher.socket.online.value;
  return (
    <header class="room-header wall-header">
      <Brand to={TEACH_PATH} label="Petri: your classes" />
      <div class="title">
        <h1 class="clipped">{info.title}</h1>
        <p class="clipped">
          <span class={online ? "connection-state online" : "connection-state"} role="status">
            {online ? "Connected" : "Reconnecting…"}
          </span>{" "}
          · {count(wall.pupils.value.length, "pupil")}
          {settings.closed && " · closed to newcomers"}
        </p>
      </div>
      <div class="row wall-actions">
        <Button icon={QrCode} label={`Show the code ${formatCode(teacher.code)}`} onClick={onShowCode}>
          {formatCode(teacher.code)}
        </Button>
        <FreezeButton />
        {DIALOGS.map((offered) => (
          <Button key={offered.title} icon={offered.icon} label={offered.title} onClick={() => setDialog(offered)}>
            <span class="wide-only">{offered.title}</span>
          </Button>
        ))}
      </div>
      {dialog && (
        <Dialog title={dialog.title} wide={dialog.wide} onClose={() => setDialog(undefined)}>
          <dialog.Body />
        </Dialog>
      )}
    </header>
  );
}

/** Each count is also a filter. */
function Counts({ filter, onFilter }: { filter: Status | undefined; onFilter: (status: Status | undefined) => void }) {
  const { wall, lesson, settings } = useTeacher();
  const pupils = wall.pupils.value;
  const isPuzzle = lesson.steps[settings.step]?.kind === "puzzle";
  return (
    <div class="row counts" role="toolbar" aria-label="Show only">
      {(["working", "solved", "asking", "away"] as const).map((status) => {
        const amount = pupils.filter((pupil) => statusOf(pupil) === status).length;
        const text = `${amount} ${STATUSES[status].name}`;
        const isExpected = status === "solved" ? isPuzzle : status !== "away";
        if (!isExpected && amount === 0 && filter !== status) return null;
        return (
          <Button
            key={status}
            look="quiet"
            label={text}
            pressed={filter === status}
            onClick={() => onFilter(filter === status ? undefined : status)}
          >
            <StatusMark status={status} /> {text}
          </Button>
        );
      })}
    </div>
  );
}

/** In the order in which they asked. */
function HelpQueue() {
  const { teacher, wall } = useTeacher();
  return (
    <ol class="row help-queue" aria-label="Waiting for help">
      {wall.asking.value.map((pupil) => (
        <li key={pupil.number}>
          <ViewLink
            class="button"
            to={wallPath(teacher.code, { step: pupil.step, pupil: pupil.number })}
            aria-label={`Help ${pupil.name}`}
          >
            <Hand size={15} aria-hidden="true" /> <bdi class="clipped">{pupil.name}</bdi>
          </ViewLink>
          <Button
            icon={Check}
            label={`Lower the hand of ${pupil.name}`}
            onClick={() => teacher.changePupil(pupil, { asking: false })}
          />
        </li>
      ))}
    </ol>
  );
}

function Boards() {
  const { wall, lesson, settings } = useTeacher();
  const [filter, setFilter] = useState<Status>();
  const all = wall.pupils.value;
  const pupils = all.filter((pupil) => !filter || statusOf(pupil) === filter);
  const together = lesson.steps[settings.step]?.kind === "shared" && all.every(({ step }) => step === settings.step);
  return (
    <section class="boards" aria-label="All boards">
      <div class="row wall-bar">
        <Counts filter={filter} onFilter={setFilter} />
        {settings.frozen && (
          <p class="chip" role="status">
            <Snowflake size={15} aria-hidden="true" /> Screens are frozen
          </p>
        )}
        <HelpQueue />
      </div>
      {together ? (
        <SharedTiles pupils={pupils} step={settings.step} />
      ) : pupils.length > 0 ? (
        <Tiles pupils={pupils} />
      ) : (
        <p class="empty">
          {filter ? `No pupil is marked “${STATUSES[filter].name}”.` : "Each pupil’s board appears here as they join."}
        </p>
      )}
    </section>
  );
}

export function WallView() {
  const { info } = useTeacher();
  const [showsCode, setShowsCode] = useState(info.pupils === 0);
  if (showsCode) return <CodeView onClose={() => setShowsCode(false)} />;
  return (
    <div class="room">
      <WallHeader onShowCode={() => setShowsCode(true)} />
      <main class="wall">
        <LessonPanel />
        <Boards />
        <PageToasts />
      </main>
    </div>
  );
}
