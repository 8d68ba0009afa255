package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Strangers' screens, HUDs and actions beside the shipped ones and each other's. */
class ReplacingTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private TestPlayer player;

    @BeforeEach
    void start() {
        game.level(Sitting.floor());
        game.run("set language.code en");
        player = new TestPlayer(game);
    }

    private static String defining(String screen, String text) {
        return "Screen.define(registry, \"%s\", screen -> screen.add(new Label(\"%s\")))".formatted(screen, text);
    }

    private List<String> warnings() {
        return game.log().stream().filter(line -> line.startsWith("WARN")).toList();
    }

    @Test
    void aHudOfOnesOwnShowsWhateverItsBundleIsCalled() {
        for (String name : List.of("alpha", "moth")) {
            game.swap(new TestBundle(name).registering(defining("hud", "Mine") + ";"));
            assertThat(player.reading()).as(name).isEqualTo("Mine");

            game.run("eject " + name);
            game.run("menu pause");
            assertThat(player.reading()).contains("3");
            game.run("menu none");
        }
    }

    @Test
    void aBundleThatDrawsTheHudItselfStandsTheMenusOneDownButNotItsWidgets() {
        game.swap(new TestBundle("zebra").registering("""
                registry.link("mine", Hud.class, (world, hud, next) -> { hud.replaced = true; next.pass(); });
                Screen.extend(registry, Screen.HUD, screen -> screen.into("bottom-left").add(new Label("Track 1")));
                """));

        assertThat(player.reading()).isEqualTo("Track 1");
        game.run("disable zebra.mine");
        game.run("set player.lives 2");
        assertThat(player.reading()).contains("2", "Track 1");
    }

    @Test
    void twoAddOnsLeaveTheShippedScreenUntilOneIsChosenAndTheGameBeatsBoth() {
        game.swap(new TestBundle("alice").registering(defining("pause", "Of alice") + ";"));
        game.swap(new TestBundle("bob").registering(defining("pause", "Of bob") + ";"));
        game.run("wait 1");
        assertThat(warnings())
                .singleElement()
                .asString()
                .contains("alice and bob", "\"pause\"", "alice.pause, bob.pause");

        game.run("menu pause");
        assertThat(player.reading()).contains("Resume").doesNotContain("Of ");
        game.run("disable alice.pause");
        assertThat(player.reading()).contains("Of bob");

        game.run("enable alice.pause");
        game.swap(new TestBundle("zoo")
                .header("Hotcart-Game", "true")
                .registering(defining("pause", "Of the game") + ";"));
        assertThat(player.reading()).contains("Of the game");
        assertThat(warnings()).hasSize(1);
    }

    @Test
    void anAddOnReplacesAnothersScreenBySayingSoAndExtensionsFollow() {
        game.swap(new TestBundle("zed").registering(defining("shop", "Of zed") + ".replaces(\"alice.shop\");"));
        game.swap(new TestBundle("alice")
                .registering(defining("shop", "Of alice") + ";"
                        + "Screen.extend(registry, \"shop\", screen -> screen.add(new Label(\"Extra\")));"));

        game.run("menu shop");

        assertThat(player.reading()).contains("Of zed", "Extra").doesNotContain("Of alice");
        assertThat(warnings()).isEmpty();
    }

    @Test
    void twoAddOnsWithANewScreenOfOneNameEachOpenTheirOwn() {
        for (String name : List.of("alice", "bob")) {
            game.swap(new TestBundle(name)
                    .registering(defining("shop", "Of " + name) + ";"
                            + "registry.command(\"visit\", (view, call) -> view.singleton(Ui.class).open(\"shop\"));"));
        }

        game.run("bob:visit");
        assertThat(player.reading()).contains("Of bob");
        game.run("menu alice:shop");
        assertThat(player.reading()).contains("Of alice");
        assertThat(game.failure("menu shop")).contains("alice:shop or bob:shop");
    }

    @Test
    void aMisspeltScreenIsReportedOnceAndThatOfAnAbsentBundleIsNot() {
        game.swap(new TestBundle("slip").registering("""
                Screen.extend(registry, "puase", screen -> {});
                Screen.extend(registry, "jukebox", screen -> {});
                registry.command("visit", (view, call) -> view.singleton(Ui.class).open("jukebox"));
                """));

        game.run("wait 2", "visit", "disable roll", "wait 2");

        assertThat(warnings()).singleElement().asString().contains("slip", "\"puase\"; did you mean \"pause\"?");
        assertThat(game.failure("menu optoins")).contains("did you mean \"options\"?");
    }

    @Test
    void twoActionsOfOneNameHaveTheirOwnRowsAndBindings() {
        Runnable sitDown = () -> game.engine().useProfile(game.folder().resolve("profile.toml"));
        sitDown.run();
        game.swap(new TestBundle("alice").registering("registry.action(\"dash\", Button.J);"));
        game.swap(new TestBundle("bob").registering("registry.action(\"dash\", Button.K);"));
        game.run("menu controls");

        Sitting.choose(game, "bob:dash");
        player.steps(2);
        player.tap(Button.L);

        assertThat(player.reading()).contains("Dash (alice)", "Dash (bob)");
        game.engine().saveProfile();
        game.run("bind bob:dash");
        sitDown.run();
        assertThat(game.run("bindings")).contains("alice:dash\tj", "bob:dash\tl");
        game.run("eject bob");
        assertThat(game.run("bindings").lines()).contains("dash\tj");
    }
}
