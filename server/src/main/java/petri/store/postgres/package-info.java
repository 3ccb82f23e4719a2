/** Connecting to PostgreSQL, and who may use it: one server's lock, or the leases of a cluster's nodes. */
package petri.store.postgres;
