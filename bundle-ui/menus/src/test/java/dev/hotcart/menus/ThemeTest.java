package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import dev.hotcart.ui.api.Palette;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThemeTest {
    private static final List<Integer> STANDARD =
            Stream.of(Palette.values()).map(Palette::standard).toList();

    @RegisterExtension
    final TestGame game = new TestGame();

    private Set<Integer> coloursOf(String screen, String theme) {
        game.write("game/game.toml", "level = 'first.tmx'");
        game.write("game/first.tmx", Sitting.floor().xml());
        game.write("game/assets/theme.toml", theme);
        game.open(game.folder().resolve("game"));
        game.run("menu " + screen);
        return new TestPlayer(game).colours();
    }

    @Test
    void aThemeChangesTheColoursThatItNames() {
        assertThat(coloursOf("pause", "focus = '#123456'\npanel = '#80ABCDEF'"))
                .contains(0xFF123456, 0x80ABCDEF, Palette.BUTTON.standard())
                .doesNotContain(Palette.FOCUS.standard(), Palette.PANEL.standard());
    }

    @ParameterizedTest
    @ValueSource(strings = {"pause", "options", "controls", "ending"})
    void aWholeThemeLeavesNoStandardColour(String screen) {
        String keys = "ink text quiet disabled accent good warning backdrop panel shadow trim trimLight button"
                + " buttonLight buttonShade focus focusLight focusShade switchOn ";

        assertThat(coloursOf(screen, keys.replace(" ", " = '#123456'\n")))
                .contains(0xFF123456)
                .doesNotContainAnyElementsOf(STANDARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            focus = 'blue'     | a colour such as
            focsu = '#123456'  | did you mean
            """)
    void aMistakeIsNamedOnceAndLeavesTheStandardColours(String theme, String advice) {
        assertThat(coloursOf("pause", theme)).contains(Palette.FOCUS.standard());
        assertThat(game.log())
                .filteredOn(line -> line.contains("theme.toml"))
                .singleElement()
                .asString()
                .contains(advice);
    }
}
