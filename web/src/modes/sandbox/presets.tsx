import { Infinity as Endless, GraduationCap, Shapes } from "lucide-preact";
import { PresetCard } from "../../lobby/preset-card";

export function Presets() {
  return (
    <>
      <PresetCard title="Sandbox" text="One board, and everyone draws." icon={Shapes} colour={3} room={{}} />
      <PresetCard
        title="Classroom"
        text="Pupils draw while you keep the controls."
        icon={GraduationCap}
        colour={4}
        room={{ name: "Classroom", controls: "host", width: 96, height: 64, rate: 5 }}
      />
      <PresetCard
        title="Infinite plane"
        text="No edges, for guns and puffers."
        icon={Endless}
        colour={6}
        room={{ name: "Infinite plane", topology: "plane" }}
      />
    </>
  );
}
