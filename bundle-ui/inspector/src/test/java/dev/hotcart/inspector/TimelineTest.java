package dev.hotcart.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import dev.hotcart.ui.api.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Asks about the past with the mouse and the keys. */
class TimelineTest {
    /** In a window of 640 x 360 with no plots: where the strip's 600 ticks lie, and its two lines of marks. */
    private static final int LEFT = 4;

    private static final int WIDTH = 374;
    private static final int MARKS = 325;
    private static final int EVENTS = 331;

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private static TestBundle tank(int rate) {
        return new TestBundle("tank")
                .declaring("public static final class Tank { public int level; }" + "public record Splash() {}")
                .registering("""
                registry.singleton(Tank.class, Scope.WORLD);
                registry.system("drip", Phase.THINK, world -> {
                    if (world.tick() %% 50 == 9) {
                        world.emit(new Splash());
                    }
                });
                registry.on("fill", Splash.class, (world, splash) -> world.singleton(Tank.class).level += %d);
                """.formatted(rate));
    }

    private static void click(TestPlayer player, double tick, int y) {
        player.pointInWindow(LEFT + (int) Math.round(tick * WIDTH / 600), y);
        player.tap(Button.MOUSE_LEFT);
    }

    @Test
    void clickingAValueSaysWhoChangedItAndClickingAnAnswerGoesThere() {
        Inspecting developer = new Inspecting(game, "none");
        game.run("wait 20", "set player.health 2");
        long hurt = (long) game.number("tick");
        game.run("wait 20", "inspector entity", "pause");
        String hash = game.hash();
        developer.reach("field:health");

        developer.click("health");
        game.run("expect inspector.page == why");
        assertThat(developer.player.reading()).contains("player.health\n2", "3 to 2", "command");
        assertThat(game.hash()).isEqualTo(hash);

        developer.click("3 to 2");
        developer.player.steps(5);
        game.run("expect tick == " + hurt, "expect player.health == 2");
        developer.click("Resume");
        game.run("expect tick > " + hurt);
        assertThat(developer.player.reading()).doesNotContain("another way");
        game.run("seek 5", "wait 30");
        assertThat(developer.player.reading()).contains("another way");
    }

    @Test
    void theKeysAskAndPlotTooAndAWrongPathIsRefused() {
        Inspecting developer = new Inspecting(game, "entity");
        developer.reach("field:x");
        developer.player.tap(Button.P, Button.W);

        assertThat(developer.player.reading()).contains("player.x = 600", "No plot");
        assertThat(game.failure("inspector-plot player.nope")).contains("nope");
        assertThat(game.failure("inspector why ui.screen")).isNotEmpty();
        developer.click("No plot");
        assertThat(developer.player.reading()).doesNotContain("player.x = ");
    }

    @Test
    void eventsSwapsAndFaultsAreMarkedAndAClickNearOneGoesToItsTick() {
        game.swap(tank(1));
        Inspecting developer = new Inspecting(game, "none");
        TestPlayer player = developer.player;
        game.run("wait 100");
        long swapped = (long) game.number("tick");
        game.swap(new TestBundle("wind").registering("""
                registry.system("blow", Phase.THINK, world -> {
                    if (world.tick() == 140) { throw new IllegalStateException("gust"); }
                });
                """));
        game.run("try wait 60", "inspector rewind");
        developer.click("Hold");
        assertThat(player.reading()).contains(swapped + " swap: wind", "140 fault: ");

        click(player, swapped + 2, MARKS);
        game.run("expect tick == " + swapped);
        click(player, 62, EVENTS);
        game.run("expect tick == 60", "expect tank.level == 2");
        assertThat(player.reading()).containsPattern("tick 60, held\n.*Splash");
        developer.click("140 fault");
        game.run("expect tick == 140");
    }

    @Test
    void afterASwapTheOldAndNewPlotsLieOverEachOther() {
        game.swap(tank(1));
        Inspecting developer = new Inspecting(game, "none");
        game.run("wait 70", "inspector-plot tank.level", "inspector none", "wait 100", "pause");
        String hash = game.hash();

        game.swap(tank(10));
        game.run("inspector rewind");

        assertThat(developer.player.reading()).contains("tank.level = 4\nold 4\nnew 40", "differs from tick 10");
        assertThat(developer.player.colours()).contains(Palette.DISABLED.standard(), Palette.ACCENT.standard());
        assertThat(game.hash()).isEqualTo(hash);
        game.run("seek 0", "replay 172");
        assertThat(developer.player.reading()).contains("tank.level = 40\nold 4\nnew 40");
    }

    @Test
    void aRewoundWorldShowsWhatReplayingWouldGiveUnderANewTunable() {
        Inspecting developer = new Inspecting(game, "none");
        game.run("inspector-plot player.x", "inspector none", "hold right 60", "pause");
        double old = game.number("player.x");
        game.run("rewind 40", "inspector rewind", "set arcade.runSpeed 1");
        developer.player.pointInWindow(LEFT + WIDTH, 320);

        String reading = developer.player.reading();
        game.run("replay 40");

        double replayed = game.number("player.x");
        assertThat(replayed).isLessThan(old);
        assertThat(reading).contains("old " + brief(old) + "\nnew " + brief(replayed));
    }

    @Test
    void newCodeThatWouldHaveFailedInThePastEndsItsPlotAndNothingElse() {
        game.swap(tank(1));
        Inspecting developer = new Inspecting(game, "none");
        game.run("wait 100", "inspector-plot tank.level", "pause");

        game.swap(new TestBundle("wind").registering("""
                registry.system("blow", Phase.THINK, world -> {
                    if (world.tick() == 30) { throw new IllegalStateException("gust"); }
                });
                """));

        assertThat(developer.player.reading()).contains("tank.level = 2").doesNotContain("gust");
        assertThat(game.status("wind")).isEqualTo("active");
        assertThat(game.status("inspector")).isEqualTo("active");
    }

    @Test
    void theNewPlotGoesOnThroughAStartingAgain() {
        game.swap(tank(1));
        game.swap(new TestBundle("again").registering("registry.edit(\"again\", (world, call) -> world.restart());"));
        Inspecting developer = new Inspecting(game, "none");
        game.run("inspector-plot tank.level", "wait 70", "again", "wait 100", "pause");

        game.swap(tank(10));

        assertThat(developer.player.reading()).contains("old 2\nnew 20");
    }

    @Test
    void aLoadForgetsThePlotsOfTheGameBefore() {
        game.swap(tank(1));
        Inspecting developer = new Inspecting(game, "none");
        game.run("wait 100", "inspector-plot tank.level", "save here.save", "pause");
        game.swap(tank(10));
        assertThat(developer.player.reading()).contains("new 20");

        game.run("load here.save");

        assertThat(developer.player.reading()).contains("tank.level = 2").doesNotContain("new 20");
    }

    private static String brief(double value) {
        return Numbers.brief(Numbers.exact(value));
    }
}
