package petri.store.sqlite;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import petri.limits.Limits;

/** A file that holds some of the disk, because deleting from SQLite takes space before it frees any. Not thread-safe. */
final class DiskReserve {
    private static final long MAX_BYTES = 4 * Limits.MIB;
    private static final int SHARE_OF_SMALL_DISK = 8;

    private final File file;
    private final File folder;
    private final long bytes;
    private boolean held;

    DiskReserve(Path folder, String name) {
        this.folder = folder.toFile();
        file = folder.resolve(name).toFile();
        bytes = Math.min(MAX_BYTES, this.folder.getTotalSpace() / SHARE_OF_SMALL_DISK);
        held = file.length() == bytes;
    }

    /** The free space beside the reserve's. A file system that does not tell its size counts as endless. */
    long spareBytes() {
        return bytes == 0 ? Long.MAX_VALUE : folder.getUsableSpace() - (held ? 0 : bytes);
    }

    boolean isDiskNearlyFull() {
        return spareBytes() < bytes;
    }

    /** Takes the space if it is there, and returns whether it is held. */
    boolean take() {
        if (!held && spareBytes() >= 0) {
            // A file system that compresses would keep zeros in no space.
            byte[] noise = new byte[(int) bytes];
            new SplittableRandom().nextBytes(noise);
            try {
                Files.write(file.toPath(), noise);
                held = true;
            } catch (IOException e) {
                release();
            }
        }
        return held;
    }

    /** Returns whether that freed anything. */
    boolean release() {
        held = false;
        return file.delete();
    }
}
