import { Lock } from "lucide-preact";
import { count } from "../../common/text";
import { classPath, shareLink } from "../../net/links";
import { JoinCode } from "../../ui/joining/join-code";
import { NameCloud } from "../../ui/name-cloud";
import { useTeacher } from "./teacher";
import "../projected.css";
import "./door.css";

/** The way in and who has come, for the whole room to see. It shows nothing that is the teacher's alone. */
export function Door() {
  const { teacher, wall, settings } = useTeacher();
  const server = teacher.server.value;
  const pupils = wall.pupils.value;
  return (
    <div class="door">
      {settings.closed ? (
        <p class="chip">
          <Lock size={20} aria-hidden="true" /> Closed to newcomers
        </p>
      ) : (
        <JoinCode id={teacher.code} link={shareLink(classPath(teacher.code), server)} server={server} />
      )}
      <div class="stack">
        <h2>{pupils.length ? count(pupils.length, "pupil") : "Waiting for pupils…"}</h2>
        <NameCloud label="Pupils who have joined">
          {pupils.map(({ number, name, connected }) => (
            <li key={number} class={connected ? undefined : "away"}>
              <bdi class="clipped">{name}</bdi>
              {!connected && <small>away</small>}
            </li>
          ))}
        </NameCloud>
      </div>
    </div>
  );
}
