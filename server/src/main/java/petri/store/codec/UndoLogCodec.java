package petri.store.codec;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import petri.game.undo.EditStack;
import petri.game.undo.Overwrite;
import petri.game.undo.UndoLog;
import petri.life.BoardPatch;
import petri.life.Rect;
import petri.life.rule.Rule;

/** The stored form of an undo log. It is binary, because it is written with every checkpoint and may hold many edits. */
public final class UndoLogCodec {
    private UndoLogCodec() {}

    public static byte[] pack(UndoLog.State log) {
        return Zlib.compress(out -> {
            writeAll(out, log.bases(), base -> {
                out.writeLong(base.edit());
                out.writeLong(base.generation());
                out.writeUTF(base.rule().toString());
                CellCodec.write(base.board(), out);
            });
            writeAll(out, log.edits().entries(), entry -> write(entry, out));
            writeAll(out, log.edits().redo().entrySet(), player -> {
                out.writeUTF(player.getKey());
                writeAll(out, player.getValue(), numbers -> writeAll(out, numbers, out::writeLong));
            });
            writeAll(out, log.edits().lostEdits(), out::writeUTF);
        });
    }

    public static UndoLog.State unpack(byte[] packed) throws IOException {
        DataInputStream in = Zlib.open(packed);
        List<UndoLog.Base> bases = readAll(
                in,
                () -> new UndoLog.Base(
                        in.readLong(), in.readLong(), Rule.parse(in.readUTF()), CellCodec.readBoard(in)));
        List<EditStack.Entry> entries = readAll(in, () -> readEntry(in));
        Map<String, List<List<Long>>> redo = new LinkedHashMap<>();
        readAll(in, () -> Map.entry(in.readUTF(), readAll(in, () -> readAll(in, in::readLong))))
                .forEach(player -> redo.put(player.getKey(), player.getValue()));
        return new UndoLog.State(bases, new EditStack.State(entries, redo, readAll(in, in::readUTF)));
    }

    private static void write(EditStack.Entry entry, DataOutputStream out) throws IOException {
        out.writeLong(entry.number());
        out.writeLong(entry.generation());
        out.writeUTF(entry.player());
        out.writeByte(entry.colour());
        out.writeLong(entry.stroke());
        Overwrite cells = entry.cells();
        Rect erased = cells.erased();
        out.writeBoolean(erased != null);
        if (erased != null) {
            out.writeInt(erased.x());
            out.writeInt(erased.y());
            out.writeLong(erased.width());
            out.writeLong(erased.height());
        }
        CellCodec.write(cells.cells(), out);
        CellCodec.write(cells.patch().killed(), out);
        CellCodec.write(cells.patch().born(), out);
        Rule rule = cells.rule();
        out.writeBoolean(rule != null);
        if (rule != null) {
            out.writeUTF(rule.toString());
        }
        out.writeBoolean(entry.stands());
    }

    private static EditStack.Entry readEntry(DataInputStream in) throws IOException {
        return new EditStack.Entry(
                in.readLong(),
                in.readLong(),
                in.readUTF(),
                in.readByte(),
                in.readLong(),
                new Overwrite(
                        in.readBoolean() ? new Rect(in.readInt(), in.readInt(), in.readLong(), in.readLong()) : null,
                        CellCodec.readCells(in),
                        new BoardPatch(CellCodec.readBoard(in), CellCodec.readBoard(in)),
                        in.readBoolean() ? Rule.parse(in.readUTF()) : null),
                in.readBoolean());
    }

    private interface ItemWriter<T> {
        void write(T item) throws IOException;
    }

    private interface ItemReader<T> {
        T read() throws IOException;
    }

    private static <T> void writeAll(DataOutputStream out, Collection<T> items, ItemWriter<T> writer)
            throws IOException {
        out.writeInt(items.size());
        for (T item : items) {
            writer.write(item);
        }
    }

    private static <T> List<T> readAll(DataInputStream in, ItemReader<T> reader) throws IOException {
        List<T> items = new ArrayList<>();
        for (int count = in.readInt(); count > 0; count--) {
            items.add(reader.read());
        }
        return List.copyOf(items);
    }
}
