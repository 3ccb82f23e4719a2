package petri.game.settings;

import static java.util.Objects.requireNonNullElse;

import petri.game.VisibleText;
import petri.game.command.SettingsChange;
import petri.life.World;
import petri.life.rule.Rule;

/** What a room was made with, and what its host and players have changed since. */
public record Settings(
        String name,
        World world,
        double rate,
        boolean running,
        boolean listed,
        Access controls,
        Access drawing,
        boolean closed,
        boolean follow,
        ChatMode chat,
        ModeSettings mode) {
    public static final double MIN_RATE = 0.2;
    public static final double MAX_RATE = 1000;

    public Settings {
        mode.checkSettings(world, drawing);
        name = VisibleText.orElse(name, "Unnamed room");
        // Format 1 has no such setting.
        chat = requireNonNullElse(chat, ChatMode.ON);
    }

    /** A paused, unlisted room that is open to everyone. */
    public static Settings of(String name, World world, double rate, ModeSettings mode) {
        return new Settings(
                name, world, rate, false, false, Access.EVERYONE, Access.EVERYONE, false, false, ChatMode.ON, mode);
    }

    public Settings withPace(double newRate, boolean nowRunning) {
        return new Settings(name, world, newRate, nowRunning, listed, controls, drawing, closed, follow, chat, mode);
    }

    public Settings withName(String newName) {
        return new Settings(newName, world, rate, running, listed, controls, drawing, closed, follow, chat, mode);
    }

    public Settings withRule(Rule rule) {
        return new Settings(
                name, world.withRule(rule), rate, running, listed, controls, drawing, closed, follow, chat, mode);
    }

    public Settings withChat(ChatMode newChat) {
        return with(SettingsChange.ofChat(newChat));
    }

    public Settings with(SettingsChange change) {
        return new Settings(
                requireNonNullElse(change.name(), name),
                world,
                rate,
                running,
                requireNonNullElse(change.listed(), listed),
                requireNonNullElse(change.controls(), controls),
                requireNonNullElse(change.drawing(), drawing),
                requireNonNullElse(change.closed(), closed),
                requireNonNullElse(change.follow(), follow),
                requireNonNullElse(change.chat(), chat),
                mode);
    }
}
