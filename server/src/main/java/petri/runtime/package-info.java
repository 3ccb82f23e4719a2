/** Threads, clocks, bulkheads, rate limiters, metrics and tokens. Nothing here knows what a room is. */
package petri.runtime;
