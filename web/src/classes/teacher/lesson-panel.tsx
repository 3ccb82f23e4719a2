import { ArrowRight, Presentation } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../../common/feedback";
import { preferences } from "../../common/preferences";
import type { LessonStep } from "../../protocol/generated";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/fields";
import { useSeconds } from "../../ui/use-seconds";
import { projectedTaskPath } from "../class-links";
import { StepWords } from "../step-words";
import { StepIcon, TeacherNotes } from "../steps";
import { NotesButton } from "./notes-button";
import { ProjectLink } from "./project-link";
import { useTeacher } from "./teacher";
import "./lesson-panel.css";

/** A class that has stood on a step for this long has had a break, and the time says nothing. */
const LONGEST_MINUTES = 180;

const LINE_PIXELS = 44;

function Elapsed({ planned }: { planned: number | undefined }) {
  const { settings } = useTeacher();
  useSeconds();
  const minutes = Math.max(0, Math.floor((Date.now() - settings.stepStartedAt) / 60_000));
  if (minutes > LONGEST_MINUTES) return null;
  return <small>{planned ? `${minutes} of ${planned} min` : `${minutes} min`}</small>;
}

function useMoveEveryone(): (step: number) => Promise<unknown> {
  const { teacher, wall, settings, lesson } = useTeacher();
  return async (step) => {
    const ahead = settings.selfPaced && wall.pupils.value.some((pupil) => pupil.step > step);
    const question = {
      title: `Move everyone to “${lesson.steps[step]?.title}”?`,
      text: "Pupils who are further on come back to it too. Their work is kept.",
      choices: ["Move everyone"],
    };
    if (!ahead || (await ask(question))) await teacher.change({ step });
  };
}

function StepDetails({ step, index }: { step: LessonStep; index: number }) {
  const { teacher, settings } = useTeacher();
  const moveEveryone = useMoveEveryone();
  const isCurrent = index === settings.step;
  return (
    <div class="step-details">
      {(!isCurrent || settings.selfPaced) && (
        <Button icon={Presentation} onClick={() => moveEveryone(index)}>
          Move everyone here
        </Button>
      )}
      {isCurrent && <ProjectLink to={projectedTaskPath(teacher.code)} label="Project this task" />}
      {preferences.notes.value && <TeacherNotes notes={step.notes} />}
      {step.notes && <NotesButton />}
      <StepWords step={step} />
      {isCurrent && !settings.selfPaced && <Elapsed planned={step.minutes} />}
    </div>
  );
}

function StepProgress({ step, index }: { step: LessonStep; index: number }) {
  const { wall, settings } = useTeacher();
  const here = settings.selfPaced ? wall.pupils.value.filter((pupil) => pupil.step === index).length : 0;
  const solved = step.kind === "puzzle" ? wall.solvedBy(index) : 0;
  return <small>{[here && `${here} here`, solved && `${solved} solved`].filter(Boolean).join(", ")}</small>;
}

/** The lesson's steps with the teacher's notes, and the ways to move through them. */
export function LessonPanel() {
  const { teacher, lesson, settings } = useTeacher();
  const moveEveryone = useMoveEveryone();
  const [opened, setOpened] = useState<number | undefined>(settings.step);
  useEffect(() => setOpened(settings.step), [settings.step]);
  const next = lesson.steps[settings.step + 1];
  return (
    <section class="lesson-panel" aria-label="Lesson">
      <ol>
        {lesson.steps.map((step, index) => (
          <li
            key={index}
            aria-current={index === settings.step ? "step" : undefined}
            ref={index === settings.step ? reveal : undefined}
          >
            <button
              type="button"
              class="step-line"
              aria-expanded={index === opened}
              onClick={() => setOpened(index === opened ? undefined : index)}
            >
              <span class="step-number">{index + 1}</span>
              <span class="clipped">{step.title}</span>
              <StepProgress step={step} index={index} />
              <StepIcon kind={step.kind} />
            </button>
            {index === opened && <StepDetails step={step} index={index} />}
          </li>
        ))}
      </ol>
      <div class="pace">
        <Switch
          label="Own pace"
          hint="Pupils choose their task."
          checked={settings.selfPaced}
          onChange={(selfPaced) => teacher.change({ selfPaced })}
        />
        {next && (
          <Button
            icon={ArrowRight}
            look="primary"
            disabled={settings.selfPaced}
            onClick={() => moveEveryone(settings.step + 1)}
          >
            <span class="clipped">Next: {next.title}</span>
          </Button>
        )}
      </div>
    </section>
  );
}

/** Scrolls only the list, and leaves a little of the step before in sight. */
function reveal(step: HTMLElement | null): void {
  step?.parentElement?.scrollTo(0, step.offsetTop - LINE_PIXELS);
}
