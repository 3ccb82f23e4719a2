/** What travels between a room and its clients: the messages, and their JSON and binary forms. */
package petri.protocol;
