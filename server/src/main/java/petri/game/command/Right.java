package petri.game.command;

import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Access;
import petri.game.Player;
import petri.game.Settings;

/** What a command can ask of its sender. */
public enum Right {
    HOSTING {
        @Override
        public void require(Player sender, boolean host, Settings settings) {
            Refusal.unless(host, ErrorCode.FORBIDDEN, "Only the host can do that");
        }
    },
    CONTROLS {
        @Override
        public void require(Player sender, boolean host, Settings settings) {
            Refusal.unless(host || !sender.spectates(), ErrorCode.FORBIDDEN, "Spectators cannot control the room");
            Refusal.unless(
                    host || settings.controls() == Access.EVERYONE, ErrorCode.FORBIDDEN, "The host keeps the controls");
        }
    },
    DRAWING {
        @Override
        public void require(Player sender, boolean host, Settings settings) {
            Refusal.unless(!sender.spectates(), ErrorCode.FORBIDDEN, "Spectators cannot change the board");
            Refusal.unless(
                    host || settings.drawing() == Access.EVERYONE, ErrorCode.FORBIDDEN, "The host has locked drawing");
        }
    };

    /** Throws a {@link Refusal} unless the sender holds this right. */
    public abstract void require(Player sender, boolean host, Settings settings);
}
