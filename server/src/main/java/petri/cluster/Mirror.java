package petri.cluster;

import java.nio.ByteBuffer;
import petri.game.Moment;
import petri.game.Refusal;
import petri.life.Board;
import petri.life.World;
import petri.protocol.BinaryFrameReader;
import petri.protocol.FrameHeader;
import petri.room.BoardMemory;
import petri.room.Gallery;
import petri.room.Mailbox;
import petri.room.Screen;
import petri.room.Services;

/** A relay's copy of the owner's board, and the viewers that are shown it. Only the relay's thread calls it. */
final class Mirror {
    final Gallery gallery;

    private final BoardMemory.Share memory;
    private final Screen screen;

    Mirror(World world, Mailbox mailbox, Services services) {
        memory = services.memory().reserve(world);
        screen = new Screen(new Board(world), -1, Moment.START, services.limits().frameBytes);
        gallery = new Gallery(screen, mailbox, services.meters());
    }

    void show(byte[] frame) {
        BinaryFrameReader reader = new BinaryFrameReader(ByteBuffer.wrap(frame));
        FrameHeader header = reader.readHeader().orElseThrow();
        if (!header.snapshot()) {
            reader.applyTo(screen.board(), header);
            screen.advance(header.moment(), gallery::show);
        } else if (header.seq() != screen.seq()) {
            reader.applyTo(screen.board(), header);
            screen.skipTo(header.seq(), header.moment());
            gallery.startOver();
        }
        memory.require(screen.board().tileCount());
    }

    void take(Item item) {
        if (item instanceof Item.Admit admit) {
            gallery.admit(admit.connection(), admit.welcome());
        } else if (item instanceof Item.Announce announce) {
            gallery.announce(announce.message());
        } else if (item instanceof Item.Tell tell) {
            gallery.tell(tell.connection(), tell.message());
        } else if (item instanceof Item.Dismiss dismiss) {
            gallery.dismiss(dismiss.connection(), new Refusal(dismiss.code(), dismiss.reason()));
        }
    }

    void close(Refusal why) {
        memory.release();
        gallery.dismissAll(why);
    }
}
