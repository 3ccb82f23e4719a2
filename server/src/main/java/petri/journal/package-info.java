/** A room's past: writing it, and playing it back. The store behind it is an interface. */
package petri.journal;
