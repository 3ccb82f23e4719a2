import { Copy, KeyRound, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { copyText } from "../../common/clipboard";
import { ask, attempt } from "../../common/feedback";
import { editorPath, shareLink, TEACH_PATH } from "../../net/links";
import { leaveFor } from "../../net/navigation";
import { Button } from "../../ui/button";
import { CopyField, NameField, Switch } from "../../ui/fields";
import { LinkReach } from "../../ui/joining/link-reach";
import { QrCode } from "../../ui/joining/qr-code";
import { teacherPath } from "../class-links";
import { describeExpiry } from "../expiry";
import { addLesson } from "../lessons/own-lessons";
import { forgetClass } from "../taught-classes";
import { useTeacher } from "./teacher";

const SWITCHES = [
  ["forecast", "Forecast", "Pupils see what cells will do before they run them."],
  ["catalogue", "Catalogue", "Pupils can stamp ready-made patterns."],
  ["chat", "Chat", "On a shared board with everyone, and on their own with you."],
  ["closed", "Close to newcomers", "Pupils who have joined can still come back."],
] as const;

/** Hidden until asked for, as the class may see the screen. */
function TeacherLink() {
  const { teacher } = useTeacher();
  const [shown, setShown] = useState(false);
  const server = teacher.server.value;
  const link = shareLink(teacherPath(teacher.code, teacher.token), server);
  const reveal = () =>
    ask({
      title: "Show the teacher’s link?",
      text: "Whoever sees it can take over the class. Make sure that this screen is not being projected.",
      choices: ["Only copy it", "Show it"],
      onPress: (choice) => (choice === "Show it" ? setShown(true) : copyText(link, "the teacher’s link")),
    });
  return shown ? (
    <>
      <p>Scan this or open the link on your other device. Keep it from your pupils.</p>
      <div class="identity-code">
        <QrCode text={link} />
      </div>
      <CopyField label="Teacher’s link" text={link} />
      <LinkReach server={server} />
    </>
  ) : (
    <Button icon={KeyRound} onClick={reveal}>
      Teach from another device
    </Button>
  );
}

export function ClassSettings() {
  const { teacher, info, settings, lesson } = useTeacher();
  const deleteClass = async () => {
    const text =
      "All of its boards, names and results go, and cannot be brought back. Download the results first if you want them.";
    if (!(await ask({ title: `Delete “${info.title}”?`, text, choices: ["Delete"] }))) return;
    if (!(await attempt(teacher.api.delete))) return;
    forgetClass(teacher.code);
    await leaveFor(TEACH_PATH);
  };
  const copyLesson = () => attempt(async () => leaveFor(editorPath(addLesson(lesson))));
  return (
    <>
      <NameField label="Name of the class" name={info.title} onRename={(title) => teacher.change({ title })} />
      <div>
        {SWITCHES.map(([name, label, hint]) => (
          <Switch
            key={name}
            label={label}
            hint={hint}
            checked={settings[name]}
            onChange={(on) => teacher.change({ [name]: on })}
          />
        ))}
      </div>
      <TeacherLink />
      <Button icon={Copy} onClick={copyLesson}>
        Copy the lesson to your lessons
      </Button>
      <Button icon={Trash2} look="danger" onClick={deleteClass}>
        Delete the class
      </Button>
      <small>{describeExpiry(info)}. Each use keeps it longer.</small>
    </>
  );
}
