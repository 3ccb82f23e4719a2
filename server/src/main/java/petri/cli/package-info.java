/** The command line, and the wiring of every other package. */
package petri.cli;
