package dev.hotcart.fonts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AddonPageTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private void install(String page, TinyFont picture) throws IOException {
        Path png = game.folder().resolve("gems.png");
        picture.save(png);
        Path jar = game.build(new TestBundle("gems").asset("fonts/medium/gems.toml", page));
        try (FileSystem inside = FileSystems.newFileSystem(jar)) {
            Files.copy(png, inside.getPath("assets/fonts/medium/gems.png"));
        }
        game.swap(jar);
    }

    @Test
    void anAddonsPageJoinsAFontThatIsAlreadyInUse() throws IOException {
        String missing = game.run("measure medium &ruby;");
        String letters = game.run("measure medium Hotcart");

        install(
                "\uFEFFcolumns = 4\r\nglyphs = \"\"\"\r\nruby  Ω\r\n\"\"\"\r\n",
                new TinyFont(4, 1).cell(1, "##").cell(2, "###"));

        assertThat(missing).isNotEqualTo("2");
        assertThat(game.run("measure medium &ruby;", "measure medium &ruby;Ω", "measure medium Hotcart")
                        .lines())
                .containsExactly("2", String.valueOf(2 + 1 + 3), letters);
    }

    @Test
    void aBrokenPageIsNamedOnceAndTheRestOfTheFontStillWorks() throws IOException {
        String letters = game.run("measure medium Hotcart");

        install("columns = 4\nglyphs = 'ruby pearl'", new TinyFont(4, 1).cell(1, "##"));

        assertThat(game.run("measure medium Hotcart", "measure medium Hotcart").lines())
                .containsOnly(letters);
        assertThat(game.log())
                .filteredOn(line -> line.contains("gems.png"))
                .singleElement()
                .asString()
                .contains("row 1, column 3 (&pearl;): it is empty");
    }
}
