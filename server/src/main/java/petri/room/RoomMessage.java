package petri.room;

import java.util.concurrent.CompletableFuture;
import petri.broadcast.ClientSocket;
import petri.error.Refusal;
import petri.game.command.DeferredCommand;
import petri.protocol.ClientMessage;
import petri.room.session.Answer;
import petri.room.session.ConnectionRef;
import petri.room.session.Spectator;

/** All that other threads can tell a room. */
public sealed interface RoomMessage {
    record Join(long connection, ClientSocket socket, ClientMessage.Hello hello) implements RoomMessage {}

    record Receive(long connection, ClientMessage message) implements RoomMessage {}

    record Leave(long connection) implements RoomMessage {}

    /** A connection's socket has sent its backlog. */
    record Drained(long connection) implements RoomMessage {}

    /** Asks that all that has happened so far be stored. */
    record Sync(CompletableFuture<Void> stored) implements RoomMessage {}

    record End(Refusal why) implements RoomMessage {}

    record RulesChanged(ClassRules rules) implements RoomMessage {}

    record WriteFinished(CompletableFuture<Void> result) implements RoomMessage {}

    /** A worker has done a deferred command's work, or has failed to. */
    record Worked(Answer.StartWork start, CompletableFuture<DeferredCommand.Completion> result)
            implements RoomMessage {}

    /** A worker has done a slice of a jump. It asks for nothing but a turn. */
    record SliceEnded() implements RoomMessage {}

    /** From now on the audience gets every frame, whether or not it has connections. */
    record Attach(RemoteAudience audience) implements RoomMessage {}

    record RemotePacket(RemoteAudience audience) implements RoomMessage {}

    record RemoteJoin(ConnectionRef connection, String address, ClientMessage.Hello hello) implements RoomMessage {}

    /** A spectator whom another node has welcomed needs the room. */
    record HandOver(ConnectionRef connection, String address, Spectator spectator) implements RoomMessage {}

    record RemoteReceive(ConnectionRef connection, ClientMessage message) implements RoomMessage {}

    record RemoteLeave(ConnectionRef connection) implements RoomMessage {}

    record Detach(RemoteAudience audience, Refusal why) implements RoomMessage {}
}
