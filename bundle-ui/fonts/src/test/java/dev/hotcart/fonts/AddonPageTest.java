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

    /** An add-on with the command NAME-width, and a font whose I is so wide. */
    private void installFont(String addOn, String font, String letter) throws IOException {
        Path png = game.folder().resolve(addOn + ".png");
        TinyFont.ascii().fill('I', letter).save(png);
        Path jar = game.build(new TestBundle(addOn).registering("""
                registry.command("%s-width FONT TEXT", (view, call) -> call.print("" + view.world()
                        .service(dev.hotcart.ui.api.font.Fonts.class).font(call.text(0)).width(call.text(1))));
                """.formatted(addOn)));
        try (FileSystem inside = FileSystems.newFileSystem(jar)) {
            Files.copy(
                    png, Files.createDirectories(inside.getPath("assets/fonts")).resolve(font + ".png"));
        }
        game.swap(jar);
    }

    @Test
    void twoAddonsEachHaveTheirOwnFontOfOneNameAndOneThatReplacesAShippedFontKeepsItsPages() throws IOException {
        String button = game.run("measure medium &xboxA;");
        installFont("alice", "title", "##");
        installFont("bob", "title", "###");
        installFont("carol", "medium", "####");

        assertThat(game.run("alice-width title I", "bob-width title I", "measure bob:title I")
                        .lines())
                .containsExactly("2", "3", "3");
        assertThat(game.run("carol-width medium I", "carol-width medium &xboxA;")
                        .lines())
                .containsExactly("4", button);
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
