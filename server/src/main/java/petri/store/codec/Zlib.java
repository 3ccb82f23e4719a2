package petri.store.codec;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Every stored blob is a zlib stream, for its size and for the checksum that reveals damage. */
final class Zlib {
    @FunctionalInterface
    interface Content {
        void writeTo(DataOutputStream out) throws IOException;
    }

    private Zlib() {}

    static byte[] compress(Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes, deflater)))) {
            content.writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }

    /** Inflates the whole blob first, so that nothing is read from one whose checksum is wrong. */
    static DataInputStream open(byte[] blob) throws IOException {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(blob))) {
            return new DataInputStream(new ByteArrayInputStream(in.readAllBytes()));
        }
    }
}
