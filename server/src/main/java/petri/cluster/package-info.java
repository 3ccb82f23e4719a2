/**
 * Several servers as one. PostgreSQL says which node owns a room; every other node with viewers of it runs a
 * {@code Relay}, joined to the owner's {@code RelayAudience} by a {@code NodeLink} over Redis.
 */
package petri.cluster;
