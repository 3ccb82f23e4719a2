/** Questions and lists that take over the keys for a while. They know no room. */
package petri.terminal.dialog;
