package petri.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import petri.life.Rect;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;

class CameraTest {
    @ParameterizedTest
    @EnumSource(Topology.class)
    void theCursorStaysInViewAndTheViewOnTheBoard(Topology topology) {
        Random random = new Random(7);
        World world = new World(topology, 50, 30, Rule.LIFE);
        Rect area = world.area();
        Camera camera = new Camera(world, new Position(area.x(), (int) area.bottom() - 1));
        for (int move = 0; move < 5000; move++) {
            if (move % 50 == 0) {
                camera.fit(random.nextInt(-2, 70), random.nextInt(-2, 40));
            }
            camera.move(random.nextInt(-10, 11), random.nextInt(-10, 11));
            Rect view = camera.view();
            assertThat(view.contains(camera.cursor().x(), camera.cursor().y())).isTrue();
            assertThat(area.contains(view.x(), view.y())).isTrue();
            assertThat(area.contains((int) view.right() - 1, (int) view.bottom() - 1))
                    .isTrue();
        }
    }
}
