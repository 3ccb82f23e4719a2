/** Writing boards as pattern files that the readers, and Golly, take back unchanged. */
package petri.pattern.write;
