package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stealth together with the other domains, and in the real window. */
class StealthTest {
    private static final int FLOOR = Playing.FLOOR;

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playing playing = new Playing(game);

    private static TestLevel guarded(double playerX, double guardX) {
        return Playing.yard(playerX)
                .property("ambient", 0)
                .property("guards.takedowns", false)
                .point("guard", guardX, FLOOR)
                .named("g");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "overhead"})
    void aWhipHurtsAGuardWhoThenComesForThePlayer(String movement) {
        game.level(guarded(260, 300)
                .property("ambient", 100)
                .property("movement", movement)
                .with("hearing", 0));
        game.run("hold attack 1");
        playing.until("", () -> game.number("g.health") == 2);
        playing.until("", () -> game.text("g.state").equals("grab"));
    }

    @Test
    void anAttackIsHeard() {
        game.level(guarded(220, 300));
        game.run("wait 30", "expect g.state == idle", "hold attack 1", "wait 20", "expect g.state == investigate");
    }

    @Test
    void aSpinDashIsHeard() {
        game.level(guarded(220, 300).property("movement", "momentum"));
        game.run(
                "hold down 30",
                "expect g.state == idle",
                "hold down jump 1",
                "hold down 3",
                "expect g.state == investigate");
    }

    @Test
    void aThrownDaggerLuresAGuardToWhereItStrikes() {
        game.level(guarded(100, 400).solid(240, FLOOR - 40, 16, 40));
        game.run("hold sub 1");
        playing.until("", () -> game.text("g.state").equals("search"));
        assertThat(game.number("g.x")).isCloseTo(240, within(24.0));
    }

    @Test
    void aWhipPutsALampOut() {
        game.level(Playing.yard(100).property("ambient", 5).point("light", 140, FLOOR - 28));
        game.run("expect player.light > 50", "hold attack 1", "wait 30", "expect player.light == 5");
    }

    @Test
    @NeedsWindow
    void theWindowShadesEachPlaceByTheLightThatAPlayerWouldHaveThere(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("game.toml"), "[window]\nwidth = 320\nheight = 240\n");
        for (int ambient : new int[] {0, 20, 100}) {
            TestLevel level = new TestLevel(20, 15)
                    .property("ambient", ambient)
                    .point("player", 10, 240)
                    .solid(180, 110, 16, 70);
            if (ambient == 20) {
                level.point("light", 130, 150)
                        .with("radius", 150)
                        .with("intensity", 75)
                        .with("fixture", false);
            }
            Files.writeString(folder.resolve(ambient + ".tmx"), level.xml());
        }
        List<Integer> places = List.of(40, 70, 110, 150, 215, 250, 300);
        StringBuilder script = new StringBuilder();
        List.of(0, 100, 20)
                .forEach(ambient -> script.append("level %d.tmx\nscreenshot %d.png\n".formatted(ambient, ambient)));
        places.forEach(x -> script.append("set player.x %d\nset player.y 150\nget player.light\n".formatted(x)));

        Launcher.Result result = new Launcher(folder).script(script.toString(), "--game", ".", "--window");
        assertThat(result.status()).as(result.err()).isZero();
        List<Double> simulated = result.out().lines().map(Double::valueOf).toList();
        assertThat(simulated.get(3)).as("beside the light").isGreaterThan(70);
        assertThat(simulated.get(4)).as("in the pillar's shadow").isEqualTo(20);
        for (int i = 0; i < places.size(); i++) {
            double dark = green(folder, 0, places.get(i));
            double drawn = 100 * (green(folder, 20, places.get(i)) - dark) / (green(folder, 100, places.get(i)) - dark);
            assertThat(drawn).as("at x = %d", places.get(i)).isCloseTo(simulated.get(i), within(4.0));
        }
    }

    private static double green(Path folder, int ambient, int x) throws IOException {
        return ImageIO.read(folder.resolve(ambient + ".png").toFile()).getRGB(x, 150) >> 8 & 0xFF;
    }
}
