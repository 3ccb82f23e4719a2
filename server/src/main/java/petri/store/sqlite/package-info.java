/** The data folder: one SQLite file, its lock and its disk space. */
package petri.store.sqlite;
