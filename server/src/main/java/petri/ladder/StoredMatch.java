package petri.ladder;

import petri.game.result.MatchResult;

/** A finished match, which its room and its result's number name. The room may have gone. */
public record StoredMatch(String room, long finishedAt, MatchResult result) {}
