package petri.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.game.command.Effect;
import petri.game.command.SettingsChange;
import petri.game.settings.ChatMode;
import petri.life.BoardImage;

/** Something that happened to a room. Events are already decided, so replaying them depends on no limit or flag. */
public sealed interface Event {
    void apply(GameState game);

    /** A new player. Colour 0 is a spectator's. */
    @TypeTag("Joined")
    record Joined(
            String player,
            String name,
            int colour,
            String tokenHash,
            @Nullable String keyHash) implements Event {
        public Joined(String player, String name, int colour, String tokenHash) {
            this(player, name, colour, tokenHash, null);
        }

        @Override
        public void apply(GameState game) {
            game.roster().add(new Player(player, name, colour, tokenHash, keyHash, null, true, 0, List.of()));
        }
    }

    @TypeTag("Returned")
    record Returned(String player) implements Event {
        @Override
        public void apply(GameState game) {
            game.roster().setConnected(player, true);
        }
    }

    /** An absent player is back with their key but without their token, as on another device. */
    @TypeTag("Reclaimed")
    record Reclaimed(String player, String name, String tokenHash) implements Event {
        @Override
        public void apply(GameState game) {
            Roster roster = game.roster();
            Player absent = roster.get(player);
            roster.put(absent.withNewToken(tokenHash)
                    .withProfile(name, absent.colour())
                    .withConnected(true));
        }
    }

    /** A player who joined without a key has come back with one. */
    @TypeTag("KeyShown")
    record KeyShown(String player, String keyHash) implements Event {
        @Override
        public void apply(GameState game) {
            game.roster().put(game.roster().get(player).withKeyHash(keyHash));
        }
    }

    /** A class says which of its pupils a player is, and what their name and key are now. */
    @TypeTag("Enrolled")
    record Enrolled(String player, int number, String name, String keyHash) implements Event {
        @Override
        public void apply(GameState game) {
            Player known = game.roster().get(player);
            game.roster().put(known.withProfile(name, known.colour()).withKeyHash(keyHash));
            game.roster().pupils().add(player, number);
            game.publicBoard().timeline().rename(player, name);
        }
    }

    /** A class has switched chat on or off for all its boards. */
    @TypeTag("ChatSet")
    record ChatSet(ChatMode chat) implements Event {
        @Override
        public void apply(GameState game) {
            game.setSettings(game.settings().withChat(chat));
        }
    }

    @TypeTag("Left")
    record Left(String player) implements Event {
        @Override
        public void apply(GameState game) {
            game.roster().setConnected(player, false);
        }
    }

    /** A player's command, as the effect that it was resolved to. */
    @TypeTag("Accepted")
    record Accepted(String player, long id, Effect command) implements Event {
        @Override
        public void apply(GameState game) {
            Player sender = game.roster().get(player).afterAccepted(id);
            game.roster().noteDecided(sender);
            command.apply(game, sender);
        }
    }

    @TypeTag("Refused")
    record Refused(String player, long id, ErrorCode code) implements Event {
        @Override
        public void apply(GameState game) {
            game.roster().noteDecided(game.roster().get(player).afterRefused(id, code));
        }
    }

    /** A second of the mode's clock, which stands still while the room is not loaded. */
    @TypeTag("SecondPassed")
    record SecondPassed() implements Event {
        @Override
        public void apply(GameState game) {
            game.mode().secondPassed();
        }
    }

    /** Generations have passed. It changes nothing, and is there for the checksum that every journal entry has. */
    @TypeTag("Stepped")
    record Stepped() implements Event {
        @Override
        public void apply(GameState game) {}
    }

    /** A leg of the pending jump, as the board at its end and the populations on the way. The last leg ends the jump. */
    @TypeTag("Jumped")
    record Jumped(long generation, BoardImage board, List<Timeline.Sample> samples) implements Event {
        @Override
        public void apply(GameState game) {
            game.endLeg(this);
        }
    }

    /** The pending jump could not be made, so its command counts as refused after all. */
    @TypeTag("JumpRefused")
    record JumpRefused(ErrorCode code) implements Event {
        @Override
        public void apply(GameState game) {
            game.refuseJump(code);
        }
    }

    /** The board was paused by no player: it could not grow, or its class was frozen. */
    @TypeTag("Halted")
    record Halted() implements Event {
        @Override
        public void apply(GameState game) {
            game.pause();
        }
    }

    /** The operator has renamed the room, or has taken it out of the lobby. */
    @TypeTag("Overruled")
    record Overruled(String name, boolean listed) implements Event {
        @Override
        public void apply(GameState game) {
            game.setSettings(game.settings().withName(name).with(SettingsChange.ofListed(listed)));
        }
    }

    /** A player loses their name, because it or their key is banned, or their class has erased them. */
    @TypeTag("Unnamed")
    record Unnamed(String player) implements Event {
        @Override
        public void apply(GameState game) {
            game.roster()
                    .setProfile(
                            player, Player.UNNAMED, game.roster().get(player).colour());
            game.publicBoard().timeline().rename(player, Player.UNNAMED);
        }
    }

    /** A room that an older release stored was loaded, and follows today's rules from here on. */
    @TypeTag("Upgraded")
    record Upgraded() implements Event {
        @Override
        public void apply(GameState game) {
            game.mode().upgrade();
        }
    }

    /** The room was loaded or is ending, so nobody is connected. */
    @TypeTag("Reopened")
    record AllDisconnected() implements Event {
        @Override
        public void apply(GameState game) {
            Roster roster = game.roster();
            roster.all().filter(Player::connected).toList().forEach(player -> roster.setConnected(player.id(), false));
        }
    }
}
