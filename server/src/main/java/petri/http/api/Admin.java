package petri.http.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.game.Moment;
import petri.life.Overview;
import petri.protocol.RoomInfo;
import petri.ruling.RoomRuling;

/** What the operator's routes answer. None of it holds a key or a key's hash. */
public final class Admin {
    private Admin() {}

    /** {@code listable} is whether its host may list it, by its ruling or else by the server's policy. */
    public record Room(@JsonUnwrapped RoomInfo info, RoomRuling ruling, boolean listable) {}

    public record Rooms(List<Room> rooms, int total) {}

    /** {@code player} is a handle by which to ban their key, if they showed one. A {@code host}'s key keeps the room's host token. */
    public record Person(
            String name,
            boolean connected,
            boolean host,
            @Nullable String player,
            boolean keyBanned,
            boolean nameBanned) {}

    public record Line(Person speaker, boolean team, String text) {}

    /** Who is or was in a room, and what they said. */
    public record Company(List<Person> people, List<Line> chat) {}

    /** All but {@code room} and people's marks is as it was when reported. {@code room} is left out if it has gone. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Report(
            String id,
            long reportedAt,
            String text,
            String roomId,
            String roomName,
            Moment moment,
            Overview thumbnail,
            Company company,
            @Nullable Room room) {}

    public record Reports(List<Report> reports, int total) {}

    public record Leader(Person person, int rating) {}

    public record Leaders(List<Leader> leaders) {}
}
