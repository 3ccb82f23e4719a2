package petri.game;

/** A state message that only one mode sends. It is a record, whose {@link TypeTag} is its type on the wire. */
public interface ModeMessage {}
