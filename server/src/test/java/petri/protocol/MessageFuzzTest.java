package petri.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import petri.Fuzzer;
import petri.error.Refusal;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.Player;
import petri.game.command.DeferredCommand;
import petri.game.command.Edit;
import petri.game.command.Effect;
import petri.game.command.ImmediateCommand;
import petri.game.command.Place;
import petri.game.sandbox.SandboxSettings;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.TiledCells;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.Samples;

public class MessageFuzzTest {
    private static final int MOST_TILES = 50;
    private static final ClientMessageReader READER = new ClientMessageReader(16, 100);
    private static final DeferredCommand.Sources SOURCES = new DeferredCommand.Sources() {
        @Override
        public int uploadTiles(String handle) {
            return 1;
        }

        @Override
        public long replayBytes(Moment moment) {
            return 0;
        }

        @Override
        public int planeTileLimit() {
            return MOST_TILES;
        }

        @Override
        public BoardImage boardAt(Moment moment) {
            return BoardImage.EMPTY;
        }

        @Override
        public TiledCells upload(String handle) {
            return Samples.tiled(CellList.of(0, 0, 2, 1));
        }
    };
    private static final List<String> SAMPLES = List.of(
            "{'type':'hello','protocol':1,'name':'Ada','frames':'binary','view':{'x':-1,'y':0,'width':9,'height':9}}",
            "{'type':'place','id':1,'cells':[[1,2],[1073741824,4,9]],'erase':[[5,6]]}",
            "{'type':'scatter','id':2,'percent':12.5,'x':0,'y':-3,'width':8,'height':8}",
            "{'type':'configure','id':3,'name':'Ours','listed':true,'controls':'host'}",
            "{'type':'stamp','id':4,'handle':'h','x':1,'y':1,'flip':true,'turns':3}",
            "{'type':'restore','id':5,'generation':7,'edit':2}",
            "{'type':'profile','id':6,'name':'Bob','colour':8}",
            "{'type':'toggle','id':7,'x':2147483647,'y':1e2}",
            "{'type':'view','x':2147483647,'y':-2147483648,'width':4294967296,'height':1}",
            "{'type':'moveArea','id':8,'x':-2,'y':0,'width':9,'height':9,'dx':2147483647,'dy':-3}",
            "{'type':'eraseArea','id':9,'x':-1073741824,'y':0,'width':2147483648,'height':9}",
            "{'type':'undo','id':10,'player':'p1','since':1}",
            "{'type':'aim','x':1,'y':2,'width':3,'height':1,'rle':'3o!'}",
            "{'type':'chat','text':'Hello!','team':true}",
            "{'type':'cursor','x':1,'y':2}");

    @Test
    void anyTextIsReadOrRefusedAndWhatIsAcceptedApplies() throws Exception {
        Fuzzer.run(
                MessageFuzzTest.class,
                "petri.protocol",
                SAMPLES.stream()
                        .map(sample -> sample.replace('\'', '"').getBytes(UTF_8))
                        .toList(),
                10_000);
    }

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        try {
            READER.readHello(text);
        } catch (Refusal refusal) {
            assertThat(CloseCode.isFinal(CloseCode.of(refusal.code()).number())).isTrue();
        }
        ClientMessage message = READER.read(text);
        for (Topology topology : Topology.values()) {
            World world = new World(topology, 70, 10, Rule.LIFE);
            if (message instanceof ClientMessage.View view) {
                assertThat(TileView.covering(world, view.area()).area().width()).isPositive();
            } else if (message instanceof ClientMessage.Request request) {
                assertThat(READER.read(ClientMessageWriter.request(request))).isEqualTo(request);
                apply(world, request);
            }
        }
    }

    private static void apply(World world, ClientMessage.Request request) {
        Game game = new Game(Checkpoint.initial(SandboxSettings.forRoom("Fuzzed", world), BoardImage.EMPTY));
        game.apply(new Event.Joined("p1", "Ada", 1, ""));
        game.apply(new Event.Accepted("p1", 1, new Place(CellList.of(1, 1, 2, 1, 3, 1), CellList.EMPTY)));
        Player sender = game.roster().get("p1");
        Effect effect;
        try {
            game.checkCommand(sender, true, request.command());
            effect = request.command() instanceof DeferredCommand deferred
                    ? game.complete(game.plan(sender, deferred).run(SOURCES).orElseThrow())
                    : game.resolve((ImmediateCommand) request.command(), () -> 1);
            game.checkEffect(sender, effect);
        } catch (Refusal refusal) {
            return;
        }
        if (!(effect instanceof Edit edit)
                || edit.footprint(game.board(), 1, MOST_TILES).tilesAddedTo(game.board()) < MOST_TILES) {
            game.apply(new Event.Accepted("p1", request.id(), effect));
            game.step(100);
        }
    }
}
