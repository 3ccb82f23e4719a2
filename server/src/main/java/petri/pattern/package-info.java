/** Pattern files and the catalogue. Each format has one class, and {@link PatternReader} chooses between them. */
package petri.pattern;
