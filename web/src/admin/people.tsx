import { Ban } from "lucide-preact";
import { ask, type Question, toast } from "../common/feedback";
import type { AdminCompany, AdminPerson } from "../protocol/generated";
import { Button } from "../ui/button";
import { admin } from "./admin-api";

const [NAME, PERSON, BOTH] = ["Ban the name", "Ban the person", "Ban both"];
const NAME_EFFECT = "Banning the name makes anyone who has it choose another.";
const PERSON_EFFECT = "Banning the person keeps their browser out of every room, under any name.";

/** The bans that are still open for a person, and what each does. */
function offer({ player, keyBanned, nameBanned }: AdminPerson): Pick<Question, "text" | "choices"> | undefined {
  if (player && !keyBanned) {
    return nameBanned
      ? { text: PERSON_EFFECT, choices: [PERSON] }
      : {
          text: `${NAME_EFFECT} ${PERSON_EFFECT} Either ban takes them off the leaderboard.`,
          choices: [NAME, PERSON, BOTH],
        };
  }
  if (nameBanned) return undefined;
  return { text: player ? NAME_EFFECT : `The server knows only this player’s name. ${NAME_EFFECT}`, choices: [NAME] };
}

async function ban({ name, player }: AdminPerson, choice: string | undefined): Promise<void> {
  if (!choice) return;
  if (player && choice !== NAME && !(await admin.ban(name, player))) return;
  if (choice === PERSON || (await admin.ban(name))) toast("Banned. You can lift it under Bans.");
}

export function BanButton({ person, iconOnly }: { person: AdminPerson; iconOnly?: boolean }) {
  const { name, keyBanned, nameBanned } = person;
  const offered = offer(person);
  return (
    <>
      {(keyBanned || nameBanned) && <small class="mark">{keyBanned ? "Banned" : "Name banned"}</small>}
      {offered && (
        <Button
          icon={Ban}
          look="quiet"
          label={`Ban ${name}`}
          onClick={async () => ban(person, await ask({ title: `Ban ${name}?`, ...offered }))}
        >
          {!iconOnly && "Ban"}
        </Button>
      )}
    </>
  );
}

function HostMark({ person }: { person: AdminPerson }) {
  return person.host ? <small class="host-mark">host</small> : null;
}

/** What was said in a room, and who was there. */
export function Company({ company: { chat, people } }: { company: AdminCompany }) {
  return (
    <div class="company">
      <div>
        <h3>Chat</h3>
        {chat.length === 0 && <small>Nothing was said.</small>}
        <div class="scrolled latest-last">
          <ul>
            {chat.map(({ speaker, team, text }, index) => (
              <li key={index} class="row">
                <p>
                  <b>
                    <bdi>{speaker.name}</bdi>
                  </b>{" "}
                  <HostMark person={speaker} /> {team && <small>to their team</small>} <bdi>{text}</bdi>
                </p>
                <BanButton person={speaker} iconOnly />
              </li>
            ))}
          </ul>
        </div>
      </div>
      <div>
        <h3>People</h3>
        {people.length === 0 && <small>Nobody has joined.</small>}
        <ul class="scrolled">
          {people.map((person, index) => (
            <li key={index} class="row">
              <p>
                <bdi>{person.name}</bdi> <HostMark person={person} /> {!person.connected && <small>left</small>}
              </p>
              <BanButton person={person} />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
