/** A pattern as a file holds it, and what the readers and the writers agree on. */
package petri.pattern;
