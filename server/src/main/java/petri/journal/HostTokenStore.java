package petri.journal;

import java.util.Map;
import java.util.Set;

/** Copies of rooms' host tokens, for browsers that lose their own. Any thread may call it, and each call blocks. */
public interface HostTokenStore {
    /** The most rooms that one call reads or writes. */
    int MOST_ROOMS = 500;

    /** The host tokens that are kept for a key, by room, the most recently used first. */
    Map<String, String> read(String key);

    /** The hashes of the keys for which a room's host token is kept. */
    Set<String> keepersOf(String room);

    /** Keeps those of these tokens, by room, that are right. They go when their room does. */
    void keep(String key, Map<String, String> tokens);
}
