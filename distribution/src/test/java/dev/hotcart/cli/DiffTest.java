package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DiffTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private Launcher hotcart;

    @BeforeEach
    void start() {
        game.level(new TestLevel(200, 20).solid(0, 160, 3200, 32).point("player", 100, 160));
        hotcart = new Launcher(game.folder()).withoutDisplay();
    }

    /** Slows the player from a tick on, and keeps data of its own that grows with its version. */
    private Path boots(int fromTick, String fields) {
        return game.build(new TestBundle("boots")
                .declaring("public static final class Wear { public int steps; " + fields + " }")
                .registering("""
                    registry.component(Wear.class);
                    registry.trait("player", Wear.class);
                    registry.system("wear", Phase.SETTLE, Wear.class, (w, e, wear) -> wear.steps++);
                    registry.link("drag", Gait.class, (w, gait, next) -> { if (w.tick() >= %d) gait.topSpeed /= 2; next.pass(); });
                    """.formatted(fromTick)));
    }

    @Test
    void twoSavesDifferInTheValuesThatWereChanged() throws Exception {
        game.run("wait 5", "save a.save", "set player.health 1", "save b.save");

        Launcher.Result result = hotcart.run("diff", "a.save", "b.save");

        assertThat(result.status()).as(result.err()).isEqualTo(1);
        assertThat(result.out().lines()).singleElement().asString().matches("player\\.health\\.\\w+\\t3\\t1");
        assertThat(hotcart.run("diff", "a.save", "a.save")).isEqualTo(new Launcher.Result(0, "", ""));
        assertThat(hotcart.run("diff", "a.save", "c.save").status()).isEqualTo(2);
    }

    @Test
    void aNewVersionIsNamedWhereItFirstPlaysDifferentlyThoughAnotherBundleWritesTheField() throws Exception {
        game.swap(boots(1000, ""));
        game.run("hold right 200", "record run.script");

        Launcher.Result result = hotcart.run(
                "diff",
                "run.script",
                "--with",
                boots(130, "public int added = 4;").toString());

        assertThat(result.status()).as(result.err()).isEqualTo(1);
        assertThat(result.out().lines())
                .allMatch(line -> line.startsWith("131\tboots.drag\t"))
                .anyMatch(line -> line.contains("\tplayer.body.vx\t"));
    }

    @Test
    void anAddOnThatOnlyKeepsItsOwnDataChangesNothingAndOneThatIsSwitchedOffIsNamed() throws Exception {
        game.run("hold right 80", "record run.script");
        String boots = boots(100, "").toString();

        Launcher.Result same = hotcart.run("diff", "run.script", "--with", boots);
        assertThat(same.status()).as(same.out()).isZero();

        game.run("hold right 80", "record run.script");
        assertThat(hotcart.run("diff", "run.script", "--base", boots, "--without", "boots")
                        .out())
                .startsWith("101\tboots.drag\t");
    }
}
