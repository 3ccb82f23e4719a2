package petri.room;

import petri.game.BotLevel;

/** Runs hosted bots. A room's thread calls it, so it must not block. */
public interface BotLauncher {
    /** For rooms that can have no bots. */
    BotLauncher NONE = new BotLauncher() {
        @Override
        public boolean hasCapacity() {
            return false;
        }

        @Override
        public Runnable launch(Room room, String token, BotLevel level) {
            return () -> {};
        }
    };

    boolean hasCapacity();

    /** Starts a bot that joins like any client, with this token, and returns what stops it. */
    Runnable launch(Room room, String token, BotLevel level);
}
