package petri.store;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends RoomStoreContract {
    @TempDir
    Path folder;

    @Override
    Database open() {
        return new DataFolder(folder).open();
    }
}
