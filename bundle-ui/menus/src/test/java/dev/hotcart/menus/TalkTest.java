package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import dev.hotcart.testkit.TestPlayer;
import java.util.List;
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
    void theInventoryDescribesAndUsesWhatIsCarried() {
        TestPlayer player = beside(Sitting.floor());
        game.run("give key", "give apple", "set player.health 1", "menu inventory");
        assertThat(player.reading()).contains("Brass key");
        Sitting.act(game, "right");
        assertThat(player.reading()).contains("Gives back a heart.");

        Sitting.act(game, "confirm");
        assertThat(game.run("get player.health player.items ui.screen")).isEqualTo("2 key:1 inventory");
    }
}
