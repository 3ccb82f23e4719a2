import { ListChecks, Puzzle } from "lucide-preact";
import { WayCard } from "../../lobby/way-card";
import { COURSE_PATH } from "../../net/links";
import { continueCourse } from "../../puzzles/course";

export function MainWays() {
  return (
    <WayCard
      title="Learn"
      text="New to Life? Short puzzles teach it."
      icon={Puzzle}
      colour={7}
      onPick={continueCourse}
    />
  );
}

export function OtherWays() {
  return (
    <a class="button quiet" href={COURSE_PATH}>
      <ListChecks size={18} aria-hidden="true" /> All puzzles
    </a>
  );
}
