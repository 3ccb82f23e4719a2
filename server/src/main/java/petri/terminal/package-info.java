/** The terminal client. It knows only what the protocol tells it, in solo play too. */
package petri.terminal;
