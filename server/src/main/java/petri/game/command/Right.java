package petri.game.command;

import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Player;
import petri.game.settings.Access;
import petri.game.settings.Settings;

/** What a command can ask of its sender. */
public enum Right {
    HOSTING,
    CONTROLS,
    DRAWING;

    public boolean isHeldBy(Player sender, boolean host, Settings settings) {
        return whyNot(sender, host, settings) == null;
    }

    /** Throws a {@link Refusal} unless the sender holds this right. */
    public void require(Player sender, boolean host, Settings settings) {
        String reason = whyNot(sender, host, settings);
        if (reason != null) {
            throw new Refusal(ErrorCode.FORBIDDEN, reason);
        }
    }

    private @Nullable String whyNot(Player sender, boolean host, Settings settings) {
        if (this == DRAWING && sender.spectates()) {
            return "Spectators cannot change the board";
        }
        if (host) {
            return null;
        }
        if (this == CONTROLS && sender.spectates()) {
            return "Spectators cannot control the room";
        }
        return switch (this) {
            case HOSTING -> "Only the host can do that";
            case CONTROLS -> settings.controls() == Access.EVERYONE ? null : "The host keeps the controls";
            case DRAWING -> settings.drawing() == Access.EVERYONE ? null : "The host has locked drawing";
        };
    }
}
