package petri.game.match;

import java.util.Comparator;
import java.util.stream.Collectors;
import petri.error.InvalidInputException;
import petri.game.GameState;
import petri.game.Player;
import petri.game.command.SettingsChange;
import petri.game.settings.Access;
import petri.game.settings.ChatMode;
import petri.game.settings.Settings;
import petri.game.settings.SettingsInput;

/** What is special about a duel between strangers whom the server has paired. */
public final class QuickMatch {
    /** Two of these and the word between them fit in a room's name. */
    private static final int NAME_CHARACTERS = 30;

    private QuickMatch() {}

    /** Reads the settings of quick matches as those of any match. Nobody is the host, so nobody has the controls. */
    public static Settings settings(SettingsInput input) {
        Settings match = MatchSettings.read(input);
        MatchSettings rules = (MatchSettings) match.mode();
        if (rules.teams() != 2 || rules.teamSize() != 1 || rules.untimedRounds() != 0) {
            throw new InvalidInputException("A quick match has two teams of one, and a clock in every round");
        }
        return rules.asRated()
                .forRoom("Quick match", match.world())
                .with(new SettingsChange(null, null, Access.HOST, null, null, null, ChatMode.PHRASES));
    }

    /** Names the room after its players, so that the lobby can say whom there is to watch. */
    static void nameRoom(GameState game) {
        String name = game.roster()
                .withColour()
                .sorted(Comparator.comparingInt(Player::colour))
                .map(player -> shortened(player.name()))
                .collect(Collectors.joining(" vs "));
        if (!name.equals(game.settings().name())) {
            game.setSettings(game.settings().with(new SettingsChange(name, null, null, null, null, null, null)));
        }
    }

    private static String shortened(String name) {
        return name.substring(
                0, name.offsetByCodePoints(0, Math.min(NAME_CHARACTERS, name.codePointCount(0, name.length()))));
    }
}
