import type { NewRoom } from "../../net/api";
import { NumberField } from "../../ui/fields";

export function Fields() {
  return <NumberField label="Players in a team" name="teamSize" value={1} min={1} max={8} />;
}

export function readFields(field: (name: string) => string): NewRoom {
  return { teamSize: Number(field("teamSize")) };
}
