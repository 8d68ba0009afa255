package dev.hotcart.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Works each page with real buttons, and checks what came of it in the game. */
class PagesTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void oneKeyOpensItOverTheRunningGameAndAnotherLendsTheKeysBack() {
        TestPlayer player = new Inspecting(game, "none").player;
        player.tap(Button.F2);
        double tick = game.number("tick");
        player.hold(Button.RIGHT, 10);
        game.run("expect player.x == 600", "expect tick > " + (tick + 9));

        player.tap(Button.TAB, Button.TAB, Button.F3);
        player.hold(Button.RIGHT, 10);
        game.run("expect player.x > 600", "expect inspector.page == abilities");
        assertThat(player.reading()).contains("jump");

        player.tap(Button.F3, Button.F2);
        assertThat(player.reading()).doesNotContain("Abilities");
    }

    @Test
    void shiftTabTurnsBackEvenWhenShiftComesUpInTheSameStep() {
        TestPlayer player = new Inspecting(game, "bundles").player;
        player.devices().button(Button.LEFT_SHIFT, true);
        player.steps(1);
        player.devices().button(Button.TAB, true);
        player.devices().button(Button.LEFT_SHIFT, false);
        player.steps(2);
        game.run("expect inspector.page == console");
    }

    @Test
    void bundlesAreSwitchedAndProvidersChosen() {
        Inspecting developer = new Inspecting(game, "bundles");
        developer.reach("slot:movement");
        developer.player.tap(Button.RIGHT);
        assertThat(game.status("overhead")).isEqualTo("active");

        developer.choose("bundle:overhead");
        assertThat(game.status("overhead")).isEqualTo("disabled");
        assertThat(developer.player.reading()).contains("disabled");
        developer.choose("bundle:inspector");
        assertThat(game.status("inspector")).isEqualTo("active");
    }

    @Test
    void abilitiesAreSwitchedAndReordered() {
        Inspecting developer = new Inspecting(game, "abilities");
        developer.choose("ability:arcade.roll");
        assertThat(game.run("abilities")).contains("roll\toff");

        developer.choose("abilities:chain Stride");
        developer.reach("chain Stride:jump");
        developer.player.tap(Button.LEFT, Button.LEFT);
        assertThat(game.run("orders")).contains("chain Stride\tjump crouch run");
        developer.click("later");
        assertThat(game.run("orders")).contains("chain Stride\tcrouch jump run");
    }

    @Test
    void aSinglePartIsFoundAndSwitched() {
        game.swap(new TestBundle("wind").registering("""
                registry.system("blow", Phase.THINK, Body.class, (world, entity, body) -> body.x += 1);
                registry.system("rest", Phase.THINK, world -> {});
                """));
        Inspecting developer = new Inspecting(game, "parts");

        developer.player.type("WIND think");
        assertThat(developer.player.reading())
                .contains("wind.blow", "wind.rest")
                .doesNotContain("arcade");
        developer.choose("part:wind.blow");

        assertThat(game.run("parts")).contains("wind.blow\tphase think\toff", "wind.rest\tphase think\ton");
        double x = game.number("player.x");
        developer.player.steps(5);
        assertThat(game.number("player.x")).isEqualTo(x);
        developer.player.tap(Button.ENTER);
        developer.player.steps(5);
        assertThat(game.number("player.x")).isGreaterThan(x);
    }

    @Test
    void anEntityWithNoBodyIsFoundByItsComponentAndInspected() {
        game.swap(new TestBundle("weather")
                .declaring("public static final class Storm { public int force = 7; }")
                .registering("""
                registry.component(Storm.class);
                registry.edit("brew", (world, call) -> world.add(world.spawn(), new Storm()));
                """));
        Inspecting developer = new Inspecting(game, "entities");
        game.run("brew");
        assertThat(developer.player.reading()).contains("player", "old & flag");

        developer.player.type("storm");
        assertThat(developer.player.reading()).contains("1 of ").doesNotContain("old & flag");
        developer.player.tap(Button.ENTER);
        developer.choose("entity:storm");

        assertThat(developer.player.reading()).contains("force\n7");
    }

    @Test
    void aChainShowsItsLinksAndWhichAnswered() {
        game.swap(new TestBundle("q")
                .declaring("public static final class Ask {}")
                .registering("""
                registry.link("a", Ask.class, (world, ask, next) -> next.pass());
                registry.link("b", Ask.class, (world, ask, next) -> {});
                registry.link("c", Ask.class, (world, ask, next) -> next.pass());
                registry.system("ask", Phase.THINK, world -> world.run(new Ask()));
                """));
        Inspecting developer = new Inspecting(game, "chains");
        developer.choose("chains:Ask");
        assertThat(developer.player.reading()).contains("Ask\nq.b\nq.a\npassed\nq.b\nanswered\nq.c\n");
    }

    @Test
    void tunablesAreNudgedOrTypedAndWrittenBackAmongTheComments() throws IOException {
        String before = """
                # My game\r
                name = 'Mine'\r
                bundles = ['arcade', 'inspector']\r
                \r
                [tunables]\r
                arcade.coyoteTicks = 9   # generous, for Zoë\r
                # more to come\r
                """;
        Path file = game.write("game.toml", before);
        game.open(game.folder());
        Inspecting developer = new Inspecting(game, "tunables");
        developer.choose("tunables:arcade");
        developer.reach("arcade.coyoteTicks");
        developer.player.tap(Button.RIGHT);
        developer.choose("arcade.overspeedDrag");
        developer.enter("fast");
        assertThat(developer.player.reading()).contains("set failed");
        developer.player.tap(Button.ENTER);
        developer.enter("0.25");
        developer.player.tap(Button.LEFT);

        developer.choose("keep");
        assertThat(Files.readString(file))
                .isEqualTo(before.replace("= 9", "= 10").replace("# more", "arcade.overspeedDrag = 0.24\r\n# more"));
    }

    @Test
    void aClickedEntityShowsItsFieldsAndTheyCanBeSet() {
        Inspecting developer = new Inspecting(game, "bundles");
        developer.player.pointAt(560, 150);
        developer.player.tap(Button.MOUSE_LEFT);
        assertThat(developer.player.reading()).contains("< old & flag @");

        developer.choose("field:x");
        developer.enter("500");
        game.run("expect 'old & flag.x' == 500", "expect player.x == 600");
        developer.player.tap(Button.ENTER);
        developer.player.type("1");
        developer.player.tap(Button.ESCAPE);
        game.run("expect 'old & flag.x' == 500", "expect inspector.ui.screen == inspector");

        developer.choose("entity:body");
        developer.choose("field:body.facing");
        developer.enter("left");
        game.run("expect 'old & flag.facing' == left");
    }

    @Test
    void theTimePageListsTheSystemsThatRun() {
        TestPlayer player = new Inspecting(game, "time").player;
        player.steps(40);
        assertThat(player.reading()).containsPattern("\\d+ systems").containsPattern("basics\\.\\w+.*\n\\d+\\.\\d\n");
    }

    @Test
    void theTimelineGoesBackHoldsTheWorldAndReplaysToTheSameHash() {
        Inspecting developer = new Inspecting(game, "none");
        game.run("hold right 100", "inspector rewind");
        developer.click("Hold");
        String hash = game.hash();
        double tick = game.number("tick");

        developer.click("-1 s");
        developer.click("+1 tick");
        assertThat(game.number("tick")).isEqualTo(tick - 59);
        developer.player.pointInWindow(640 - 256 + 6, 33);
        developer.player.tap(Button.MOUSE_LEFT);
        game.run("expect player.x == 600");
        developer.click("Latest");
        assertThat(game.hash()).isEqualTo(hash);

        developer.player.tap(Button.F2);
        game.run("expect tick > " + tick);
    }

    @Test
    void swapsRefusalsAndRollbacksAppearAsNoticesAndFade() {
        game.swap(new TestBundle("wind").registering(""));
        TestPlayer player = new Inspecting(game, "rewind").player;
        player.steps(600);
        game.swap(new TestBundle("wind").registering("""
                registry.system("blow", Phase.THINK, world -> { throw new IllegalStateException("gust"); });
                """));
        game.run("try swap missing.jar");
        assertThat(player.reading().replace('\n', ' ')).containsSubsequence("wind", "swap refused", "gust");
        player.steps(400);
        assertThat(player.reading()).doesNotContain("refused");
    }

    @Test
    void itSurvivesItsOwnSwapAndLookingChangesNothing() {
        Inspecting developer = new Inspecting(game, "abilities");
        developer.reach("ability:arcade.run");
        game.run("pause", "inspector-plot player.facing");
        String hash = game.hash();
        game.swap(game.jar("inspector"));
        game.swap(game.jar("ui-api"));
        game.run("expect inspector.ui.focus == ability:arcade.run");
        for (String page : Page.ids()) {
            developer.player.tap(Button.TAB);
            assertThat(developer.player.reading()).as(page).contains("Close", "player.facing = right");
        }
        assertThat(game.hash()).isEqualTo(hash);
        assertThat(game.failure("inspector nope")).contains("no page called \"nope\"", "tunables");
    }

    @Test
    void noInputMakesItFaultEvenWithNoLevel() {
        TestPlayer player = new TestPlayer(game);
        List<Button> buttons = List.of(
                Button.TAB,
                Button.UP,
                Button.DOWN,
                Button.DOWN,
                Button.LEFT,
                Button.RIGHT,
                Button.ENTER,
                Button.MOUSE_LEFT,
                Button.BACKSPACE,
                Button.PAGE_UP,
                Button.ESCAPE);
        Random random = new Random(8);
        for (int i = 0; i < 600; i++) {
            if (i == 200) {
                game.level(Inspecting.yard());
            }
            if (i % 25 == 0) {
                game.run("inspector " + Page.ids().get(i / 25 % Page.ids().size()));
                game.run("try inspector-plot player."
                        + List.of("x", "facing", "grounded").get(i % 3));
                player.type("\"é &😀.");
                player.reading();
                player.pointInWindow(random.nextInt(660), random.nextInt(380));
                player.devices().point(random.nextInt(800), random.nextInt(400));
            }
            player.tap(buttons.get(random.nextInt(buttons.size())));
        }
        assertThat(game.status("inspector")).isEqualTo("active");
        assertThat(game.log()).noneMatch(line -> line.startsWith("ERROR"));
    }
}
