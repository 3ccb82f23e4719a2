package petri.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import petri.error.InvalidInputException;
import petri.error.StorageException;
import picocli.CommandLine;

@CommandLine.Command(
        name = "backup",
        description = "Copy the data to a file, also while a server is using it.",
        defaultValueProvider = Petri.Environment.class,
        showDefaultValues = true)
final class BackupCommand implements Callable<Integer> {
    @CommandLine.Parameters(paramLabel = "FILE", description = "A file that does not exist yet.")
    private Path file;

    @CommandLine.Mixin
    private DataOption data;

    @Override
    public Integer call() {
        try {
            data.folder().backUpTo(file);
        } catch (StorageException e) {
            throw new InvalidInputException("The backup failed: " + e.getMessage());
        }
        System.out.println(
                "Saved " + file + ". To restore it, put it in an empty folder as petri.db and serve that folder.");
        return 0;
    }
}
