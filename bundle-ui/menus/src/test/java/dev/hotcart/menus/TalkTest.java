package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import dev.hotcart.testkit.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Signs, characters and what the player carries. */
class TalkTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private TestPlayer beside(TestLevel level) {
        game.level(level);
        game.run("set language.code en", "wait 2");
        return new TestPlayer(game);
    }

    private TestPlayer besideSign(String text) {
        return beside(Sitting.floor().point("sign", 80, 192).named("sign").with("text", text));
    }

    @Test
    void aSignIsReadAPageAtATimeWhileTheWorldWaits() {
        TestPlayer player = besideSign("Mind the gap.\r\n\r\nFish &amp; chips {for two}: press {jump}.");
        assertThat(player.reading()).contains("[E] Read");
        player.tap(Button.E);
        game.run("expect ui.screen == dialogue", "expect sign.complete == true");
        String tick = game.text("tick");
        assertThat(player.reading()).contains("Mind the gap.").doesNotContain("Fish");

        player.tap(Button.E, Button.E);
        assertThat(player.reading()).contains("Fish &amp; chips {for two}: press [Space].");
        game.run("expect tick == " + tick, "hold interact 20", "expect ui.screen == none");
    }

    @Test
    void aHintShowsInItsBoxAndALittleLongerWhileTheWorldRunsOn() {
        TestPlayer player = beside(Sitting.floor().box("hint", 128, 128, 64, 64).with("text", "{jump} Leap"));
        assertThat(player.reading()).doesNotContain("Leap");

        game.run("hold right 40", "expect ui.screen == none");
        assertThat(player.reading()).contains("[Space] Leap");

        game.run("hold right 40", "expect player.x > 200");
        assertThat(player.reading()).contains("Leap");
        game.run("wait 60");
        assertThat(player.reading()).doesNotContain("Leap");
    }

    @Test
    void thePromptComesDownToAShortPlayer() {
        TestLevel level = Sitting.floor().box("sign", 72, 182, 16, 10).with("text", "Hm.");
        int overTall = beside(level).pointAt("Read").y();
        game.swap(new TestBundle("mole").asset("actors/player.patch.toml", "size = [18, 14]\nlowHeight = 10"));
        assertThat(beside(level).pointAt("Read").y()).isEqualTo(overTall + 26);
    }

    @Test
    void aLongTextLosesNoWordBetweenPages() {
        List<String> words = IntStream.range(100, 200).mapToObj(i -> "w" + i).toList();
        TestPlayer player = besideSign(String.join(" ", words));
        player.tap(Button.E);
        StringBuilder read = new StringBuilder();
        for (int page = 0; page < 20 && game.text("ui.screen").equals("dialogue"); page++) {
            player.tap(Button.ENTER);
            read.append(player.reading());
            player.tap(Button.ENTER);
        }
        assertThat(read).containsSubsequence(words);
        game.run("expect ui.screen == none");
    }

    @Test
    void aCharacterTurnsRoundAndSpeaksThePlayersLanguageAcrossASwap() {
        game.swap(new TestBundle("story")
                .asset("strings/story.en.toml", "elder.hello = 'Good day.'")
                .asset("strings/story.pt.toml", "elder.hello = 'Bom dia.'"));
        TestPlayer player = beside(Sitting.floor()
                .point("character", 84, 192)
                .named("elder")
                .with("speaker", "Tobias")
                .with("text", "elder.hello"));
        game.run("set language.code pt", "hold interact 1", "wait 3", "expect elder.facing == left");
        game.swap(game.jar("menus"));
        assertThat(player.reading()).contains("Tobias", "Bom dia.");
    }

    @Test
    void aSignWithNoTextIsAWarningAndOpensNothing() {
        besideSign(" ");
        game.run("hold interact 1", "expect ui.screen == none");
        assertThat(game.log()).anyMatch(line -> line.contains("this sign has nothing to say"));
    }

    @Test
    void aCharactersSceneIsShownTranslatedAndAnsweredWithKeysAndTheMouse() {
        game.swap(new TestBundle("story")
                .asset("scenes/tea.toml", """
                        steps = ['hello', { choice = 'Tea?', options = ['no', { text = 'Yes', then = { set = 'tea' } }] }]
                        """)
                .asset("strings/story.pt.toml", "hello = 'Bom dia.'\nno = 'Nunca'"));
        TestPlayer player = beside(Sitting.floor()
                .point("character", 84, 192)
                .with("speaker", "Tobias")
                .with("scene", "tea"));
        game.run("set language.code pt");
        player.tap(Button.E);
        player.steps(30);
        assertThat(player.reading()).contains("Tobias", "Bom dia.", "Pular").doesNotContain("hello");

        player.tap(Button.ESCAPE, Button.ENTER);
        game.run("expect ui.screen == none", "expect speech.text == hello");
        player.tap(Button.MOUSE_LEFT);
        player.steps(30);
        assertThat(player.reading()).contains("Tea?", "Nunca", "Yes");
        game.run("expect character.complete == false");
        player.tap(Button.DOWN, Button.SPACE);
        game.run("expect flags.tea == 1", "expect character.complete == true", "expect player.grounded == true");
    }

    @Test
    void aScenesLineKeepsOffThePlayerAndItsChoiceOffTheHud() {
        game.swap(new TestBundle("story")
                .asset("scenes/tea.toml", "steps = ['Hello.', { choice = 'Tea?', options = ['No'] }]")
                .asset("scenes/look.toml", "steps = [{ camera = 'far' }, 'There.']"));
        TestPlayer player = beside(Sitting.floor());
        game.run("scene tea", "wait 30");
        assertThat(player.pointAt("Hello.").y()).isLessThan(50);
        game.run("answer", "wait 30");
        assertThat(player.pointAt("Tea?").y()).isGreaterThan(120);

        game.level(new TestLevel(60, 13)
                .solid(0, 80, 384, 16)
                .point("player", 64, 80)
                .point("", 900, 80)
                .named("far"));
        game.run("wait 2", "scene tea", "wait 30");
        assertThat(player.pointAt("Hello.").y()).isGreaterThan(120);
        game.run("answer", "wait 30", "answer", "wait 2", "scene look", "wait 120");
        assertThat(player.pointAt("There.").y()).isLessThan(50);
    }

    @Test
    void withoutScenesACharacterSaysItsText() {
        game.run("disable scenes");
        TestPlayer player = beside(
                Sitting.floor().point("character", 84, 192).with("scene", "tea").with("text", "Hm."));
        player.tap(Button.E);
        game.run("expect ui.screen == dialogue");
    }

    @Test
    void codeIsToldOnceWhenASignIsClosedAndARecordingTellsItToo() throws IOException {
        game.swap(new TestBundle("story").registering("""
                registry.on("note", DialogueClosed.class, (world, closed) -> world.singleton(Flags.class)
                        .add(world.nameOf(closed.listener()) + "-read-" + world.nameOf(closed.source()), 1));
                """));
        TestPlayer player = besideSign("Mind the 'gap'.\n\n# Really.");
        player.tap(Button.E, Button.E, Button.E, Button.E);
        game.run("expect flags.player-read-sign == 0");
        player.tap(Button.E);
        game.run("wait 2", "expect flags.player-read-sign == 1");
        player.tap(Button.E, Button.BACKSPACE);
        game.run("wait 2", "expect flags.player-read-sign == 2");

        String hash = game.run("record played.script", "hash");
        game.run(Files.readAllLines(game.folder().resolve("played.script")).toArray(String[]::new));
        assertThat(game.run("get flags.player-read-sign", "hash")).isEqualTo("2\n" + hash);
    }

    @Test
    void theInventoryDescribesAndUsesWhatIsCarried() {
        TestPlayer player = beside(Sitting.floor());
        game.run("give key", "give apple", "set player.health 1", "menu inventory");
        assertThat(player.reading()).contains("Brass key");
        Sitting.act(game, "right");
        assertThat(player.reading()).contains("Gives back a heart.");

        Sitting.act(game, "confirm");
        assertThat(game.run("get player.health player.items ui.screen")).isEqualTo("2 key:1 inventory");
    }

    @Test
    void theJumpKeysCloseASignWithoutAJump() {
        TestPlayer player = besideSign("Hello.");
        for (Button key : List.of(Button.SPACE, Button.Z)) {
            player.tap(Button.E);
            player.steps(20);
            game.run("expect ui.screen == dialogue");
            player.hold(key, 4);
            game.run("expect ui.screen == none", "expect player.grounded == true");
        }
    }

    @Test
    void promptsNameKeysAsTheKeyboardsLayoutDoes() {
        TestPlayer player = besideSign("{attack} {sub} {item} {nextItem}");
        player.devices().label(Map.of(Button.E, ".", Button.X, "é", Button.C, "с", Button.Q, "a"));
        assertThat(player.reading()).contains("[Period] Read");
        player.tap(Button.E, Button.E);
        // The built-in font drops accents, and the second letter is Cyrillic.
        assertThat(player.reading()).contains("[E] [C] [F] [A]");
    }
}
