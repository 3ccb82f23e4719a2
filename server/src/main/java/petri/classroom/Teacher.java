package petri.classroom;

import static java.util.Objects.requireNonNullElse;

import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.journal.RoomStore;
import petri.lesson.Lesson;
import petri.lesson.LessonPlan;

/** What a request with the teacher's token can do. A change holds on this node's boards when its call returns. */
public final class Teacher {
    private final Classroom seen;
    private final ClassStore store;
    private final ClassFeed feed;
    private final ClassBoards boards;
    private final InstantSource clock;

    Teacher(Classroom seen, ClassStore store, ClassFeed feed, ClassBoards boards, InstantSource clock) {
        this.seen = seen;
        this.store = store;
        this.feed = feed;
        this.boards = boards;
        this.clock = clock;
    }

    public String code() {
        return seen.code();
    }

    public Lesson lesson() {
        return boards.planOf(seen).lesson();
    }

    public String resultsCsv() {
        return ResultsCsv.write(lesson(), seen.pupils(), store.boards(code()));
    }

    public void change(ClassChange change) {
        inTurn(turn -> turn.save(turn.classroom().with(change, clock.millis())));
    }

    /** What is null stays as it is. */
    public void changePupil(int number, @Nullable String name, @Nullable Boolean removed, @Nullable Boolean asking) {
        inTurn(turn -> {
            Pupil pupil = turn.classroom().pupil(number);
            turn.save(turn.classroom()
                    .with(pupil.withName(requireNonNullElse(name, pupil.name()))
                            .asking(requireNonNullElse(asking, pupil.askedAt() != null), clock.millis())
                            .withRemoved(requireNonNullElse(removed, pupil.removed()))));
        });
    }

    /** With their name and their boards. Their browser is then a newcomer's. */
    public void erasePupil(int number) {
        inTurn(turn -> turn.save(turn.classroom().without(turn.classroom().pupil(number))));
        boards.tidy(code());
    }

    /**
     * Gives a pupil the browser with which they have joined a second time, and ends that second pupil. Where both have a
     * board for a step, the pupil keeps their old one, unless only the new one is solved.
     */
    public void moveToDevice(int number, int fromNumber) {
        Refusal.unless(number != fromNumber, ErrorCode.BAD_MESSAGE, "\"from\" must be another pupil");
        inTurn(turn -> {
            Classroom classroom = turn.classroom();
            Pupil second = classroom.pupil(fromNumber);
            turn.save(classroom.without(second).with(classroom.pupil(number).onDeviceOf(second)));
            Map<ClassBoard.Slot, ClassBoard> all = ClassBoard.bySlot(turn.boards());
            all.values().stream()
                    .filter(board -> board.slot().pupil() == fromNumber)
                    .forEach(board -> {
                        ClassBoard.Slot slot =
                                new ClassBoard.Slot(number, board.slot().step());
                        ClassBoard old = all.get(slot);
                        if (old != null && board.isSolved() && !old.isSolved()) {
                            // No pupil has a negative number, so the old board is a stray.
                            turn.moveBoard(old.room(), new ClassBoard.Slot(-fromNumber, slot.step()));
                            turn.moveBoard(board.room(), slot);
                        } else if (old == null) {
                            turn.moveBoard(board.room(), slot);
                        }
                    });
        });
        boards.tidy(code());
    }

    /** Makes the board if it is not there yet, at the cost of an address. A shared board needs no pupil. */
    public BoardKey open(int step, @Nullable Integer pupil, String address) {
        LessonPlan plan = boards.planOf(seen);
        Refusal.unless(
                plan.isShared(seen.requireStep(step)) || pupil != null,
                ErrorCode.BAD_MESSAGE,
                "\"pupil\" must say whose board it is, since this step gives each their own");
        var slot = ClassBoard.Slot.of(
                plan,
                pupil == null ? ClassBoard.Slot.EVERYONE : seen.pupil(pupil).number(),
                step);
        String room = find(slot).orElseGet(() -> make(slot, address)).room();
        return new BoardKey(room, BoardAccess.viewKey(seen, room));
    }

    private ClassBoard make(ClassBoard.Slot slot, String address) {
        boards.fill(seen, Map.of(slot, address)).ifPresent(refusal -> {
            throw refusal;
        });
        return find(slot).orElseThrow(RoomStore::noSuchRoom);
    }

    private Optional<ClassBoard> find(ClassBoard.Slot slot) {
        return store.boards(code()).stream()
                .filter(board -> board.slot().equals(slot))
                .findFirst();
    }

    private void inTurn(Consumer<ClassStore.Turn> work) {
        store.inTurn(code(), work);
        feed.readNow(code());
    }
}
