/** What the stored blobs and JSON hold, byte for byte. It knows no database. */
package petri.store.codec;
