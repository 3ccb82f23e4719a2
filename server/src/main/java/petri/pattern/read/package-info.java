/** Reading pattern files. Each format has one class, and {@link PatternReader} chooses between them. */
package petri.pattern.read;
