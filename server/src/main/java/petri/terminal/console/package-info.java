/** The terminal itself: reading keys and clicks, and drawing text. It knows no room. */
package petri.terminal.console;
