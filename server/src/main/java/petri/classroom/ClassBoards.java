package petri.classroom;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import petri.directory.RoomCreator;
import petri.directory.RoomRegistry;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.settings.ChatMode;
import petri.journal.RoomStore;
import petri.lesson.LessonPlan;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.limits.RateLimiters;
import petri.runtime.RateLimiter;

/** Makes a class's boards when they are first needed, and deletes those that have lost their owner. */
final class ClassBoards {
    /** Roughly the heap for the lessons that are kept at hand. */
    private static final long PLANS_BYTES = 16 * Limits.MIB;

    private static final int BYTES_PER_STEP = 32 * 1024;

    private final ClassStore store;
    private final RoomCreator creator;
    private final RoomRegistry rooms;
    private final RateLimiter newBoards;

    /** A class's lesson never changes. */
    private final Cache<String, LessonPlan> plans = Caffeine.newBuilder()
            .maximumWeight(PLANS_BYTES)
            .<String, LessonPlan>weigher((code, plan) -> plan.boards().stream()
                    .mapToInt(board -> BYTES_PER_STEP + 10 * board.cells().size())
                    .sum())
            .expireAfterAccess(Duration.ofMinutes(1))
            .build();

    ClassBoards(ClassStore store, RoomCreator creator, RoomRegistry rooms, RateLimiters limiters) {
        this.store = store;
        this.creator = creator;
        this.rooms = rooms;
        newBoards = limiters.create(
                Limit.CLASS_BOARDS_PER_HOUR,
                Duration.ofHours(1),
                1,
                "Too many new boards for the classes at your address");
    }

    /** Refuses unless the server could store one more board. */
    void requireSpace() {
        creator.requireSpace();
    }

    LessonPlan planOf(Classroom classroom) {
        return plans.get(classroom.code(), code -> store.plan(code).orElseThrow(Classroom::noSuchClass));
    }

    /**
     * Gives a board to each of these slots that has none, in one transaction.
     *
     * @param wanted the address that each is charged to
     * @return why some were not made, if so
     */
    Optional<Refusal> fill(Classroom classroom, Map<ClassBoard.Slot, String> wanted) {
        LessonPlan plan = planOf(classroom);
        Map<ClassBoard.Slot, RoomStore.NewRoom> drafts = new HashMap<>();
        Refusal refused = null;
        for (Map.Entry<ClassBoard.Slot, String> slot : wanted.entrySet()) {
            try {
                newBoards.requireSome(slot.getValue());
                drafts.put(
                        slot.getKey(),
                        draft(classroom, plan.boards().get(slot.getKey().step())));
                newBoards.charge(slot.getValue(), 1);
            } catch (Refusal refusal) {
                refused = refusal;
                if (refusal.code() == ErrorCode.SERVER_FULL) {
                    // Each further try would count all the rooms again.
                    break;
                }
            }
        }
        if (!drafts.isEmpty()) {
            store.inTurn(classroom.code(), turn -> {
                // Another node may have been quicker, and a pupil may have been erased.
                turn.boards().forEach(board -> drafts.remove(board.slot()));
                drafts.keySet()
                        .removeIf(slot -> !slot.isShared()
                                && turn.classroom().pupils().stream().noneMatch(slot::isOpenTo));
                drafts.forEach(turn::addBoard);
            });
        }
        return Optional.ofNullable(refused);
    }

    /** One room at a time, so that other rooms' commits get in between. If it is cut short, a later call does the rest. */
    void tidy(String code) {
        store.strays(code).forEach(rooms::delete);
        store.finishDeleting(code);
    }

    private RoomStore.NewRoom draft(Classroom classroom, LessonPlan.StepBoard board) {
        return creator.draftForClass(
                board.settings().withChat(ChatMode.OFF),
                board.cells(),
                classroom.header().teacherTokenHash());
    }
}
