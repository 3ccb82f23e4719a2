import { MonitorSmartphone, Trash2, UserCheck, UserX } from "lucide-preact";
import { ask, attempt } from "../../common/feedback";
import type { WallPupil } from "../../protocol/generated";
import { Button } from "../../ui/button";
import { NameField } from "../../ui/fields";
import { useTeacher } from "./teacher";
import "./pupil-list.css";

const LONGEST_NAME = 48;

/** For a child who has come again from another device, and so has become a second pupil. */
function SameChild({ pupil, earlier }: { pupil: WallPupil; earlier: WallPupil }) {
  const { teacher } = useTeacher();
  const join = async () => {
    const text = `This device takes over the work of ${earlier.name}. Where both have a board for a task, the earlier one is kept, unless only the new one is solved.`;
    if (await ask({ title: `Is this ${earlier.name} on another device?`, text, choices: ["Yes, it is"] }))
      await attempt(() => teacher.api.moveToDevice(earlier.number, pupil.number));
  };
  return (
    <Button icon={MonitorSmartphone} look="quiet" onClick={join}>
      <span class="clipped">This is {earlier.name} on another device</span>
    </Button>
  );
}

export function PupilRow({ pupil }: { pupil: WallPupil }) {
  const { teacher, wall } = useTeacher();
  const { name } = pupil;
  const earlier = wall.pupil(pupil.namesake);
  const remove = async () => {
    const text =
      "Their work is kept, and you can let them back in under Pupils. To stop them joining from another browser, also switch on Close to newcomers, under Settings.";
    if (await ask({ title: `Remove ${name}?`, text, choices: ["Remove"] }))
      await teacher.changePupil(pupil, { removed: true });
  };
  return (
    <li>
      <div class="row">
        <NameField
          key={name}
          label={`Name of pupil ${pupil.number}`}
          name={name}
          longest={LONGEST_NAME}
          onRename={(renamed) => teacher.changePupil(pupil, { name: renamed })}
        />
        <Button icon={UserX} label={`Remove ${name}`} onClick={remove}>
          Remove
        </Button>
      </div>
      {earlier && !earlier.removed && <SameChild pupil={pupil} earlier={earlier} />}
    </li>
  );
}

function RemovedRow({ pupil }: { pupil: WallPupil }) {
  const { teacher } = useTeacher();
  const { name } = pupil;
  const erase = async () => {
    const text =
      "Their boards and results go for good, and their name leaves every screen. Their browser can then join again, unless the class is closed.";
    if (await ask({ title: `Erase ${name}?`, text, choices: ["Erase"] }))
      await attempt(() => teacher.api.erasePupil(pupil.number));
  };
  return (
    <li class="row removed">
      <bdi class="clipped">{name}</bdi>
      <Button
        icon={UserCheck}
        label={`Let back in: ${name}`}
        onClick={() => teacher.changePupil(pupil, { removed: false })}
      >
        Let back in
      </Button>
      <Button icon={Trash2} label={`Erase ${name}`} onClick={erase} />
    </li>
  );
}

export function PupilList() {
  const { wall } = useTeacher();
  const pupils = wall.pupils.value;
  const removed = wall.removed.value;
  return (
    <>
      <p>{pupils.length ? "Type over a name to change it." : "Nobody is in the class."}</p>
      <ul class="pupil-list">
        {pupils.map((pupil) => (
          <PupilRow key={pupil.number} pupil={pupil} />
        ))}
      </ul>
      {removed.length > 0 && <h3>Removed</h3>}
      <ul class="pupil-list">
        {removed.map((pupil) => (
          <RemovedRow key={pupil.number} pupil={pupil} />
        ))}
      </ul>
    </>
  );
}
