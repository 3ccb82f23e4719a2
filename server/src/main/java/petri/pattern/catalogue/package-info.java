/** The classic patterns that ship with Petri. */
package petri.pattern.catalogue;
