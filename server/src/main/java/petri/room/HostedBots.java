package petri.room;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import petri.game.Game;
import petri.game.Player;
import petri.runtime.Tokens;

/** Keeps a bot running for each seat that has one, and knows the tokens by which they get in. */
final class HostedBots {
    private record Running(String tokenHash, Runnable stop) {}

    private final Game game;
    private final BotLauncher launcher;
    private final Random random;
    private final Map<String, Running> byPlayer = new HashMap<>();
    private long rosterRevision = -1;

    HostedBots(Game game, BotLauncher launcher, Random random) {
        this.game = game;
        this.launcher = launcher;
        this.random = random;
    }

    void followRoster(Room room) {
        if ((byPlayer.isEmpty() && !game.roster().hasBots())
                || rosterRevision == game.roster().revision()) {
            return;
        }
        rosterRevision = game.roster().revision();
        for (String id : List.copyOf(byPlayer.keySet())) {
            if (game.roster().find(id).filter(player -> !player.spectates()).isEmpty()) {
                requireNonNull(byPlayer.remove(id)).stop().run();
            }
        }
        game.roster().all().forEach(player -> {
            if (player.bot() != null && !player.spectates() && !byPlayer.containsKey(player.id())) {
                String token = Tokens.newToken(random);
                byPlayer.put(player.id(), new Running(Tokens.hash(token), launcher.launch(room, token, player.bot())));
            }
        });
    }

    Optional<Player> findByTokenHash(String tokenHash) {
        return byPlayer.entrySet().stream()
                .filter(bot -> bot.getValue().tokenHash().equals(tokenHash))
                .findFirst()
                .flatMap(bot -> game.roster().find(bot.getKey()));
    }

    void stopAll() {
        byPlayer.values().forEach(bot -> bot.stop().run());
        byPlayer.clear();
    }
}
