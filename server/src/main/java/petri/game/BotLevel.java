package petri.game;

public enum BotLevel {
    EASY,
    MEDIUM,
    HARD
}
