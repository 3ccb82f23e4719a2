package petri.store;

import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import petri.classroom.ClassBoard;
import petri.classroom.ClassStore;
import petri.classroom.Classroom;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.journal.RoomStore;
import petri.lesson.LessonPlan;
import petri.store.codec.StoredJson;

/** Classes, in SQL that SQLite and PostgreSQL both understand. Every write takes the class's row first, as its lock. */
public final class SqlClassStore implements ClassStore {
    private static final int TIDIED_AT_ONCE = 1000;
    private static final String STRAY = """
            (deleted = 1 OR (pupil <> 0 AND NOT EXISTS (SELECT 1 FROM pupils WHERE pupils.class = code AND number = pupil)))""";

    private final Database database;
    private final InstantSource clock;
    private final RoomRows rooms;

    public SqlClassStore(Database database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
        this.rooms = new RoomRows(clock);
    }

    @Override
    public void create(Classroom classroom, LessonPlan plan, @Nullable KeptToken token, int mostClasses) {
        byte[] lesson = StoredJson.pack(plan);
        database.writeAlone(handle -> {
            Refusal.unless(
                    handle.select("SELECT COUNT(*) FROM classes")
                                    .mapTo(Long.class)
                                    .one()
                            < mostClasses,
                    ErrorCode.SERVER_FULL,
                    "The server has its " + mostClasses + " classes (--max-classes)");
            Refusal.unless(
                    ClassRows.insert(handle, classroom, token),
                    ErrorCode.BUSY,
                    "The code drawn for the class was taken; try again");
            return handle.execute("INSERT INTO class_lessons VALUES (?, ?)", classroom.code(), lesson);
        });
    }

    @Override
    public Optional<Classroom> find(String code) {
        return database.read(handle -> ClassRows.read(handle, code));
    }

    @Override
    public Optional<Classroom> findUnlessDamaged(String code) {
        return database.read(handle -> ClassRows.readUnlessDamaged(handle, code));
    }

    @Override
    public Optional<Nameplate> nameplate(String code) {
        return database.read(handle -> handle.select(
                        "SELECT title, teacher_token_hash FROM classes WHERE code = ? AND deleted = 0", code)
                .map((row, context) -> new Nameplate(code, row.getString(1), row.getString(2)))
                .findOne());
    }

    @Override
    public Optional<LessonPlan> plan(String code) {
        return database.read(handle -> handle.select("SELECT lesson FROM class_lessons WHERE class = ?", code)
                        .mapTo(byte[].class)
                        .findOne())
                .map(blob ->
                        StoredJson.decodeForClass(code, "its lesson", () -> StoredJson.unpack(blob, LessonPlan.class)));
    }

    @Override
    public List<ClassBoard> boards(String code) {
        return database.read(handle -> ClassRows.boards(handle, code));
    }

    @Override
    public Optional<Ownership> ownership(String room) {
        return database.read(handle -> handle.select("SELECT class, pupil, step FROM class_boards WHERE room = ?", room)
                .map((row, context) ->
                        new Ownership(row.getString(1), new ClassBoard.Slot(row.getInt(2), row.getInt(3))))
                .findOne());
    }

    @Override
    public Map<String, byte[]> keptTokens(String keyHash, int limit) {
        Map<String, byte[]> tokens = new LinkedHashMap<>();
        database.read(handle -> handle.select(
                                "SELECT code, sealed_token FROM classes WHERE teacher_key_hash = ? ORDER BY used_at DESC, code LIMIT ?",
                                keyHash,
                                limit)
                        .map((row, context) -> Map.entry(row.getString(1), row.getBytes(2)))
                        .list())
                .forEach(row -> tokens.put(row.getKey(), row.getValue()));
        return tokens;
    }

    @Override
    public Page list(String text, int offset, int limit) {
        String like = SearchText.holding(text);
        String matching = " FROM classes WHERE deleted = 0 AND (search_title LIKE ? ESCAPE '!' OR code = ?)";
        String code = SearchText.of(text).replaceAll("\\W", "");
        return database.read(handle -> new Page(
                handle
                        .select(
                                "SELECT code" + matching + " ORDER BY used_at DESC, code LIMIT ? OFFSET ?",
                                like,
                                code,
                                limit,
                                offset)
                        .mapTo(String.class)
                        .list()
                        .stream()
                        .flatMap(found -> ClassRows.readUnlessDamaged(handle, found).stream())
                        .toList(),
                handle.select("SELECT COUNT(*)" + matching, like, code)
                        .mapTo(Integer.class)
                        .one()));
    }

    @Override
    public void inTurn(String code, Consumer<Turn> work) {
        database.write(handle -> {
            lock(handle, code);
            work.accept(new SqlTurn(handle, ClassRows.read(handle, code).orElseThrow(Classroom::noSuchClass)));
            return code;
        });
    }

    @Override
    public void notePresence(String code, Map<Integer, Long> presentUntil) {
        database.write(handle -> {
            lock(handle, code);
            presentUntil.forEach((number, until) -> handle.execute(
                    "UPDATE pupils SET present_until = ? WHERE class = ? AND number = ?", until, code, number));
            return code;
        });
    }

    @Override
    public void beginDeleting(String code) {
        database.delete(handle -> handle.execute("UPDATE classes SET deleted = 1 WHERE code = ?", code)
                + handle.execute("DELETE FROM pupils WHERE class = ?", code));
    }

    @Override
    public List<String> unusedSince(long millis) {
        return texts("SELECT code FROM classes WHERE used_at < ? LIMIT ?", millis, TIDIED_AT_ONCE);
    }

    @Override
    public List<String> untidy() {
        return texts(
                "SELECT code FROM classes WHERE deleted = 1 OR EXISTS (SELECT 1 FROM class_boards WHERE class_boards.class = code AND "
                        + STRAY + ") LIMIT ?",
                TIDIED_AT_ONCE);
    }

    @Override
    public List<String> strays(String code) {
        return texts("SELECT room FROM class_boards JOIN classes ON code = class WHERE code = ? AND " + STRAY, code);
    }

    @Override
    public void finishDeleting(String code) {
        database.delete(handle -> handle.execute(
                "DELETE FROM classes WHERE code = ? AND deleted = 1 AND NOT EXISTS (SELECT 1 FROM class_boards WHERE class = code)",
                code));
    }

    private void lock(Handle handle, String code) {
        handle.execute("UPDATE classes SET used_at = ? WHERE code = ?", clock.millis(), code);
    }

    private List<String> texts(String query, Object... arguments) {
        return database.read(
                handle -> handle.select(query, arguments).mapTo(String.class).list());
    }

    private final class SqlTurn implements Turn {
        private final Handle handle;
        private final Classroom before;

        SqlTurn(Handle handle, Classroom before) {
            this.handle = handle;
            this.before = before;
        }

        @Override
        public Classroom classroom() {
            return before;
        }

        @Override
        public void save(Classroom changed) {
            ClassRows.update(handle, before, changed);
        }

        @Override
        public List<ClassBoard> boards() {
            return ClassRows.boards(handle, before.code());
        }

        @Override
        public void addBoard(ClassBoard.Slot slot, RoomStore.NewRoom room) {
            if (!rooms.insertion(room).withHandle(handle)) {
                throw RoomStore.idTaken();
            }
            handle.execute(
                    "INSERT INTO class_boards VALUES (?, ?, ?, ?)",
                    room.room().id(),
                    before.code(),
                    slot.pupil(),
                    slot.step());
        }

        @Override
        public void moveBoard(String room, ClassBoard.Slot slot) {
            handle.execute(
                    "UPDATE class_boards SET pupil = ?, step = ? WHERE room = ?", slot.pupil(), slot.step(), room);
        }
    }
}
