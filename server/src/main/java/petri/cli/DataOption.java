package petri.cli;

import java.nio.file.Path;
import petri.store.sqlite.DataFolder;
import picocli.CommandLine.Option;

/** The {@code --data} flag. */
final class DataOption {
    @Option(names = "--data", paramLabel = "DIR", description = "Folder for the rooms.")
    Path path = DataFolder.usual();

    DataFolder folder() {
        return new DataFolder(path);
    }
}
