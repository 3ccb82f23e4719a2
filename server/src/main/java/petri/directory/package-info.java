/** Finding, making and loading rooms, and joining a client's connection to one. */
package petri.directory;
