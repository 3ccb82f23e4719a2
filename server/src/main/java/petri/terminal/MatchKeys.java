package petri.terminal;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import petri.game.BotLevel;
import petri.game.Phase;
import petri.game.command.Profile;
import petri.game.match.AddBot;
import petri.game.match.FreeSeats;
import petri.game.match.MatchStatus;
import petri.game.match.Plan;
import petri.game.match.Ready;
import petri.game.match.Rematch;
import petri.game.match.Unready;
import petri.terminal.dialog.Dialogs;
import petri.terminal.dialog.Question;

/** The keys that only a match has. */
record MatchKeys(RoomModel model, CellEditor cellEditor, Dialogs dialogs) {
    /** Returns whether the key had a job. */
    boolean press(String key, Phase phase) {
        switch (key) {
            case "r" -> ready(phase);
            case "x" -> model.send(new Unready());
            case "s" -> takeSeat();
            case "n" -> model.send(new FreeSeats());
            case "b" -> model.send(new AddBot(BotLevel.MEDIUM));
            case "1", "2", "3", "4" ->
                model.send(new AddBot(List.of(BotLevel.values()).get(Integer.parseInt(key) - 1)));
            case "Enter" -> cellEditor.placeDraft();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void ready(Phase phase) {
        Optional<Long> stage = stage();
        Runnable send = () -> {
            // The round may have begun while the question was open.
            if (stage.equals(stage())) {
                model.send(phase == Phase.FINISHED ? new Rematch() : new Ready());
            }
        };
        Optional<String> doubt = phase == Phase.PLANNING ? doubtAboutPlan() : Optional.empty();
        doubt.ifPresentOrElse(question -> dialogs.open(new Question(question, send)), send);
    }

    private Optional<String> doubtAboutPlan() {
        Plan plan = model.replica().latest(Plan.class).orElse(null);
        if (plan == null || model.hasEditsUnderWay()) {
            return Optional.empty();
        }
        Set<Position> unplaced = new HashSet<>(cellEditor.ghost());
        plan.cells().forEach((x, y, colour) -> unplaced.remove(new Position(x, y)));
        if (!unplaced.isEmpty()) {
            return Optional.of("The pattern in hand is not placed. Launch without it?");
        }
        return plan.cells().isEmpty() ? Optional.of("Launch with nothing placed?") : Optional.empty();
    }

    private void takeSeat() {
        model.teamWithFreeSeat()
                .ifPresentOrElse(
                        team -> model.send(new Profile(null, team)), () -> model.warn("No other team has a free seat"));
    }

    private Optional<Long> stage() {
        return model.match().map(MatchStatus::stage);
    }
}
