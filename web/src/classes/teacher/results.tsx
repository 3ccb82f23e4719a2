import { Check, Download } from "lucide-preact";
import { download, fileName } from "../../common/download";
import { attempt } from "../../common/feedback";
import { count } from "../../common/text";
import type { WallBoard } from "../../protocol/generated";
import { Button } from "../../ui/button";
import { useTeacher } from "./teacher";
import "./results.css";

function Outcome({ board }: { board: WallBoard | undefined }) {
  if (board?.solved) {
    return (
      <td class="solved" title={`Checked ${count(board.attempts, "time")}`}>
        <Check size={15} role="img" aria-label="Solved" /> {board.cells !== null && count(board.cells, "cell")}
      </td>
    );
  }
  if (!board) return <td>–</td>;
  return <td>{board.attempts > 0 ? `${board.attempts} wrong` : "opened"}</td>;
}

export function Results() {
  const { teacher, wall, lesson, info } = useTeacher();
  const puzzles = lesson.steps.flatMap(({ kind, title }, step) => (kind === "puzzle" ? [{ title, step }] : []));
  const pupils = wall.pupils.value;
  const save = () => attempt(async () => download(await teacher.api.results(), fileName(info.title, "csv")));
  return (
    <>
      <div class="row spread wrap">
        <p>
          {puzzles.length ? "A tick gives the fewest cells that solved the puzzle." : "This lesson has no puzzles."}
        </p>
        <Button icon={Download} look="primary" onClick={save}>
          Download as CSV
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do. */}
      <section class="results" aria-label="Results by pupil" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Pupil</th>
              <th scope="col">Solved</th>
              {puzzles.map(({ title, step }) => (
                <th key={step} scope="col">
                  {step + 1}. {title}
                  <small>
                    {wall.solvedBy(step)} of {pupils.length}
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ number, name }) => {
              const boards = puzzles.map(({ step }) => wall.board({ step, pupil: number }));
              return (
                <tr key={number}>
                  <th scope="row">
                    <bdi>{name}</bdi>
                  </th>
                  <td>
                    {boards.filter((board) => board?.solved).length} of {puzzles.length}
                  </td>
                  {boards.map((board, column) => (
                    <Outcome key={column} board={board} />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
    </>
  );
}
