package petri.terminal;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.function.Supplier;
import petri.error.InvalidInputException;
import petri.terminal.console.Input;
import petri.terminal.dialog.Dialog;
import petri.terminal.dialog.Dialogs;
import petri.terminal.dialog.Question;

/** Asks for a file's name, and saves the whole board there as RLE. */
final class SaveDialog implements Dialog {
    private static final String USUAL_NAME = "board.rle";
    private static final int MAX_NAME = 1024;
    private static final int SHOWN_CHARACTERS = 50;

    private final RoomModel model;
    private final Dialogs dialogs;
    private final Supplier<String> exporter;
    private String typed = "";

    SaveDialog(RoomModel model, Dialogs dialogs, Supplier<String> exporter) {
        this.model = model;
        this.dialogs = dialogs;
        this.exporter = exporter;
    }

    @Override
    public boolean press(Input.Key key) {
        if (key.is("Enter")) {
            saveAs(typed.isBlank() ? USUAL_NAME : typed.strip());
            return false;
        }
        typed = key.typedInto(typed, MAX_NAME);
        return !key.is("Escape");
    }

    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    public String prompt() {
        return "Save as [" + USUAL_NAME + "]: " + tail(typed) + "_";
    }

    @Override
    public String keys() {
        return "Enter save  Escape cancel  F1 quit";
    }

    private void saveAs(String name) {
        try {
            Path file =
                    name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
            if (Files.isRegularFile(file)) {
                dialogs.open(new Question(tail(name) + " exists. Overwrite it?", () -> save(file, true)));
            } else if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                model.warn("Cannot save: " + tail(name) + " is not a file");
            } else {
                save(file, false);
            }
        } catch (InvalidPathException e) {
            model.warn("Cannot save: " + e.getReason());
        }
    }

    private void save(Path file, boolean overwrite) {
        model.tell("Saving...");
        model.inBackground(() -> {
            try {
                write(exporter.get(), overwrite ? file.toRealPath() : file, overwrite);
                return "Saved " + tail(file.toString());
            } catch (IOException e) {
                throw new InvalidInputException("Cannot save: " + cause(e));
            }
        });
    }

    /** The file gets its name only when it is whole, so a full disk cannot spoil an older one. */
    private static void write(String rle, Path file, boolean overwrite) throws IOException {
        Path partial = file.resolveSibling(".petri-" + UUID.randomUUID());
        try {
            Files.writeString(partial, rle, StandardOpenOption.CREATE_NEW);
            if (overwrite) {
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.move(partial, file);
            }
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return failure instanceof FileSystemException system
                ? requireNonNullElse(system.getReason(), "the file has appeared meanwhile")
                : String.valueOf(failure.getMessage());
    }

    private static String tail(String name) {
        return name.length() <= SHOWN_CHARACTERS ? name : "..." + name.substring(name.length() - SHOWN_CHARACTERS);
    }
}
