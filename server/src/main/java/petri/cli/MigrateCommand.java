package petri.cli;

import java.util.concurrent.Callable;
import petri.error.InvalidInputException;
import petri.error.StorageException;
import petri.store.Database;
import petri.store.DatabaseCopy;
import petri.store.ServiceUrl;
import petri.store.postgres.Postgres;
import picocli.CommandLine;

@CommandLine.Command(
        name = "migrate",
        description = "Copy a data folder into an empty PostgreSQL database. The folder is left as it is.",
        defaultValueProvider = Petri.Environment.class,
        showDefaultValues = true)
final class MigrateCommand implements Callable<Integer> {
    @CommandLine.Mixin
    private DataOption data;

    @CommandLine.Option(
            names = "--database",
            required = true,
            paramLabel = "URL",
            showDefaultValue = CommandLine.Help.Visibility.NEVER,
            description = "Where to copy to: postgres://USER@HOST:PORT/DB.")
    private String database;

    @Override
    public Integer call() {
        ServiceUrl url = ServiceUrl.postgres(database);
        try (Database source = data.folder().openCopy();
                Database target = new Postgres(url).openAlone()) {
            long rooms = DatabaseCopy.copy(source, target);
            System.out.println("Copied " + rooms + (rooms == 1 ? " room" : " rooms") + " to " + url + ".");
            return 0;
        } catch (StorageException e) {
            throw new InvalidInputException("The migration failed: " + e.getMessage());
        }
    }
}
