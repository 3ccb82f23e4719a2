package petri.store;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends SqlRoomStoreContract {
    @TempDir
    Path folder;

    @Override
    Database openDatabase() {
        return new DataFolder(folder).open();
    }
}
