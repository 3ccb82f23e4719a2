/** What can go wrong, as codes and exceptions that every other package may use. */
package petri.error;
