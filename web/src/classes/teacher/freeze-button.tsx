import { Snowflake } from "lucide-preact";
import { Button } from "../../ui/button";
import { useTeacher } from "./teacher";

export function FreezeButton() {
  const { teacher, settings } = useTeacher();
  const label = settings.frozen ? "Unfreeze screens" : "Freeze screens";
  return (
    <Button
      icon={Snowflake}
      label={label}
      look={settings.frozen ? "primary" : undefined}
      onClick={() => teacher.change({ frozen: !settings.frozen })}
    >
      <span class="wide-only">{label}</span>
    </Button>
  );
}
