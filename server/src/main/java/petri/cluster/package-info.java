/**
 * Several servers as one. PostgreSQL says which node owns a room; every other node with viewers of it runs a
 * {@code Relay}, joined to the owner's {@code RemoteGallery} by a {@code Link} over Redis.
 */
package petri.cluster;
