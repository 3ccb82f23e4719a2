package petri.ruling;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Event;
import petri.game.Player;
import petri.game.VisibleText;
import petri.game.settings.Settings;

/**
 * All that the operator has decided, at one time. It never changes, so a room's thread can consult it without waiting.
 *
 * @param nameForms the banned names, as {@link NameForm} has them
 */
public record Rulings(
        ListingPolicy listing, Set<String> keyHashes, Set<String> nameForms, Map<String, RoomRuling> rooms) {
    public static final Rulings NONE = new Rulings(ListingPolicy.ANYONE, Set.of(), Set.of(), Map.of());

    public boolean bansKey(@Nullable String keyHash) {
        return keyHash != null && keyHashes.contains(keyHash);
    }

    public boolean bansName(String name) {
        return !nameForms.isEmpty() && nameForms.contains(NameForm.of(name));
    }

    /** Why this person is kept out, if they are. What is null is not judged. */
    public Optional<Refusal> banOf(@Nullable String keyHash, @Nullable String name) {
        if (bansKey(keyHash)) {
            return Optional.of(new Refusal(ErrorCode.BANNED, "The operator has barred you from this server"));
        }
        return name != null && bansName(name)
                ? Optional.of(
                        new Refusal(ErrorCode.NAME_BANNED, "That name is not allowed on this server; choose another"))
                : Optional.empty();
    }

    public void requireAllowed(@Nullable String keyHash, @Nullable String name) {
        banOf(keyHash, name).ifPresent(ban -> {
            throw ban;
        });
    }

    public void requireKeyAllowed(@Nullable String keyHash) {
        requireAllowed(keyHash, null);
    }

    public void requireNameAllowed(String name) {
        requireAllowed(null, name);
    }

    /** A name from the past, as it may be shown today. */
    public String shown(String name) {
        return bansName(name) ? Player.UNNAMED : name;
    }

    public RoomRuling of(String room) {
        return rooms.getOrDefault(room, RoomRuling.NONE);
    }

    public boolean mayList(String room) {
        return requireNonNullElse(of(room).listable(), listing == ListingPolicy.ANYONE);
    }

    /** A room is approved under its name, or its host could put any words in the lobby afterwards. */
    public boolean mayRename(String room) {
        return of(room).name() == null && !(listing == ListingPolicy.APPROVED && mayList(room));
    }

    /** Whether the lobby may show a room that is public. One with no host is public without being listed. */
    public boolean mayShow(String room, Settings settings) {
        return settings.listed() ? mayList(room) : !Boolean.FALSE.equals(of(room).listable());
    }

    /** What brings a room's settings into line, if they are not. */
    public Optional<Event.Overruled> changeFor(String room, Settings settings) {
        String name = VisibleText.orElse(requireNonNullElse(of(room).name(), ""), settings.name());
        boolean listed = settings.listed() && mayList(room);
        return name.equals(settings.name()) && listed == settings.listed()
                ? Optional.empty()
                : Optional.of(new Event.Overruled(name, listed));
    }

    public void requireListableAtOnce() {
        Refusal.unless(
                listing == ListingPolicy.ANYONE,
                ErrorCode.FORBIDDEN,
                "On this server a room can be listed only once the operator has approved it (--listing)");
    }
}
