package petri.terminal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import petri.game.Phase;
import petri.game.match.Ending;
import petri.game.match.MatchSettings;
import petri.game.match.MatchStatus;
import petri.game.match.Plan;
import petri.game.match.Seats;
import petri.terminal.console.Canvas;

/** A match in words: its phase, clock, budget and score, and what the player should do next. */
record MatchLine(RoomModel model, MatchStatus match, DisplayOptions display) {
    void draw(Canvas.Pen pen) {
        MatchSettings rules =
                model.replica().room().modeSettings(MatchSettings.class).orElseThrow();
        String round = "Round " + match.round() + "/" + rules.rounds();
        pen.write(
                switch (match.phase()) {
                    case WAITING ->
                        "Waiting  Ready "
                                + match.seats().stream()
                                        .filter(Seats.Seat::ready)
                                        .count() + "/"
                                + Math.max(rules.teams(), match.seats().size());
                    case PLANNING ->
                        round + "  Planning" + (match.secondsLeft() == null ? "" : " " + match.secondsLeft() + "s");
                    case RUNNING -> round + "  Gen " + match.elapsed() + "/" + rules.generations();
                    case BREAK -> round + "  Next in " + match.secondsLeft() + "s";
                    case FINISHED -> "Finished";
                });
        if (match.phase() == Phase.PLANNING || match.phase() == Phase.RUNNING) {
            model.replica().latest(Plan.class).ifPresent(plan -> pen.write("  Budget " + plan.budget()));
        }
        if (match.phase() != Phase.WAITING) {
            drawByTeam(pen.write("  Score "), match.scores());
            drawByTeam(pen.write("  Wins "), match.wins());
        }
    }

    String advice() {
        Optional<Seats.Seat> own =
                match.seats().stream().filter(seat -> model.isMe(seat.player())).findFirst();
        Optional<Seats.Seat> away =
                match.seats().stream().filter(seat -> seat.forfeitsIn() != null).findFirst();
        if (away.isPresent() && match.phase().isInPlay()) {
            return PlayersLine.shortened(model.nameOf(away.get().player())) + " is away, and forfeits in "
                    + away.get().forfeitsIn() + "s";
        }
        return outcome() + (match.phase().isInPlay() ? own.map(this::task).orElse("") : betweenMatches(own));
    }

    private String betweenMatches(Optional<Seats.Seat> own) {
        if (own.isEmpty() && model.teamWithFreeSeat().isPresent()) {
            return "Press s to take a free seat";
        }
        boolean mayFreeSeats = own.isPresent()
                || model.players().stream().noneMatch(player -> player.connected() && player.bot() == null);
        return model.players().stream()
                .filter(player -> mayFreeSeats && !player.connected() && player.bot() == null)
                .findFirst()
                .map(absent -> PlayersLine.shortened(absent.name()) + " has left; n frees the seat")
                .orElse(own.map(this::task).orElse(""));
    }

    private String outcome() {
        Ending ending = match.ending();
        if (ending != null && !ending.outcome().isResult()) {
            return "The match has no result. ";
        }
        if (match.phase() == Phase.FINISHED) {
            return victory(match.winner(), "match");
        }
        return match.phase() == Phase.BREAK && !match.results().isEmpty()
                ? victory(match.results().get(match.results().size() - 1).winner(), "round")
                : "";
    }

    private String victory(@Nullable Integer winner, String what) {
        return winner == null ? "The " + what + " is a draw. " : teamName(winner) + " won the " + what + ". ";
    }

    /** After a match, a seat may have changed hands. */
    private String teamName(int colour) {
        PlayersLine players = new PlayersLine(model, display);
        Ending ending = match.ending();
        return ending == null
                ? players.label(colour)
                : players.label(
                        colour,
                        ending.lineup().stream()
                                .filter(entry -> entry.colour() == colour)
                                .toList());
    }

    private String task(Seats.Seat own) {
        if (own.ready()) {
            return "Waiting for the others; x takes that back";
        }
        return switch (match.phase()) {
            case WAITING -> "Press r when you are ready";
            case PLANNING -> "Plan your opening in your home (:), then press r";
            case RUNNING -> "Your cells score while they are in another home (,)";
            case BREAK -> "";
            case FINISHED -> "Press r for a rematch";
        };
    }

    /** In the order of the players' line, so that it reads without colour too. */
    private void drawByTeam(Canvas.Pen pen, SortedMap<Integer, Long> figures) {
        List<Integer> teams = figures.keySet().stream()
                .sorted(Comparator.comparing(team -> team != model.colour()))
                .toList();
        for (int team : teams) {
            pen.write(team == teams.get(0) ? "" : "-").write(String.valueOf(figures.get(team)), display.style(team));
        }
    }
}
