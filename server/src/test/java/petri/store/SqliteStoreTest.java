package petri.store;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import petri.store.sqlite.DataFolder;

class SqliteStoreTest extends SqlRoomStoreContract {
    @TempDir
    Path folder;

    @Override
    Database openDatabase() {
        return new DataFolder(folder).open();
    }
}
