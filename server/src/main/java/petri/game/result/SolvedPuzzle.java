package petri.game.result;

import java.util.List;

/**
 * What outlasts the solving of a puzzle that has an id.
 *
 * @param attempt counts a room's attempts from 1
 * @param keyHashes of everyone who took part
 */
public record SolvedPuzzle(int attempt, String puzzle, int cells, List<String> keyHashes) {}
