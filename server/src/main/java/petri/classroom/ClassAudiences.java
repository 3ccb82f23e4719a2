package petri.classroom;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import petri.broadcast.ClientSocket;
import petri.directory.SocketReceiver;
import petri.error.DamagedDataException;
import petri.error.Refusal;
import petri.protocol.ClientMessage;
import petri.runtime.Failures;
import petri.runtime.Tokens;

/** Admits sockets to classes. A class has an audience on this node from its first socket until its last has been noted as gone. */
public final class ClassAudiences {
    private final Map<String, Entrance> byCode = new ConcurrentHashMap<>();
    private final ClassStore store;
    private final ClassFeed feed;
    private final Supplier<ClassAudience> audiences;

    ClassAudiences(ClassStore store, ClassFeed feed, Supplier<ClassAudience> audiences) {
        this.store = store;
        this.feed = feed;
        this.audiences = audiences;
    }

    /** Refuses unless the hello has the teacher's token as its host token, or else a pupil's key. */
    public SocketReceiver join(String code, long connection, ClientSocket socket, ClientMessage.Hello hello) {
        Classroom classroom = store.get(code);
        String keyHash = null;
        if (hello.hostToken() != null) {
            classroom.requireTeacher(hello.hostToken());
        } else {
            keyHash = classroom
                    .member(Tokens.hash(requireNonNullElse(hello.key(), "")))
                    .keyHash();
        }
        ClassSocket member = new ClassSocket(socket, keyHash, classroom.header().revision());
        Entrance entrance = byCode.compute(code, (key, known) -> {
            Entrance open = known == null ? new Entrance(code) : known;
            open.audience.sockets().put(connection, member);
            feed.subscribe(code, open);
            return open;
        });
        feed.readSoon(code);
        return entrance;
    }

    private final class Entrance implements SocketReceiver, ClassFeed.Listener {
        private final ClassAudience audience = audiences.get();
        private final String code;

        Entrance(String code) {
            this.code = code;
        }

        @Override
        public void receive(long connection, ClientMessage message) {
            Optional.ofNullable(audience.sockets().get(connection)).ifPresent(member -> member.answer(message));
        }

        @Override
        public void leave(long connection) {
            audience.sockets().remove(connection);
            feed.readSoon(code);
        }

        @Override
        public void update(Classroom classroom) {
            try {
                if (audience.update(classroom)) {
                    feed.readSoon(code);
                }
            } catch (DamagedDataException e) {
                close(Failures.explain(e));
            }
            dropIf(audience::isDeserted);
        }

        @Override
        public void end() {
            close(Classroom.deleted());
        }

        private void close(Refusal why) {
            dropIf(() -> true);
            audience.close(why);
        }

        /** The condition is tested while no socket can join. */
        private void dropIf(BooleanSupplier condition) {
            byCode.computeIfPresent(code, (key, current) -> {
                if (current != this || !condition.getAsBoolean()) {
                    return current;
                }
                feed.unsubscribe(code, this);
                return null;
            });
        }
    }
}
