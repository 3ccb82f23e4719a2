/** A client that knows only what the protocol tells it: for bots, the terminal, benchmarks and tests. */
package petri.client;
