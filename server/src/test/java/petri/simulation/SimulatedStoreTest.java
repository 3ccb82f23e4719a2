package petri.simulation;

import java.time.InstantSource;
import petri.life.TiledCells;
import petri.limits.Limits;
import petri.store.RoomStoreContract;

class SimulatedStoreTest extends RoomStoreContract<SimulatedStore> {
    @Override
    protected SimulatedStore open(Limits limits, InstantSource clock) {
        return new SimulatedStore(limits, clock, batch -> store.finishWrite(SimulatedStore.Outcome.STORED));
    }

    @Override
    protected long uploadBytes(TiledCells cells) {
        return MemoryStore.uploadBytes(cells);
    }
}
