package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Image;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.Images;
import dev.hotcart.runtime.bundle.Container;
import dev.hotcart.runtime.game.Reloads;
import dev.hotcart.runtime.game.Swap;
import dev.hotcart.runtime.world.EarlyMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a game in a window loads in the background. Each value here tells which thread made it. */
class LoadAheadTest {
    private static final String AHEAD = " ahead";
    private static final String LATE = " late";

    private static final TestBundle NOTES =
            new TestBundle("notes").declaring("""
                    static String when() { return Thread.currentThread().getName().equals("hotcart-loader") ? " ahead" : " late"; }
                    """).registering("""
                    var notes = registry.resource(
                            (assets, name) -> assets.data(assets.find("notes/" + name + ".toml")).get("text").text() + when(),
                            assets -> assets.names("notes", ".toml")).loadAhead();
                    var pictures = registry.resource(
                            (assets, name) -> java.util.Map.entry(assets.image(assets.find("pictures/" + name + ".png")), when()),
                            assets -> assets.names("pictures", ".png")).loadAhead();
                    registry.command("note NAME", (view, call) -> call.print(notes.get(call.text(0))));
                    registry.command("picture NAME", (view, call) -> {
                        var picture = pictures.get(call.text(0));
                        call.print(picture.getKey().pixel(2999, 1999) + picture.getValue());
                    });
                    """);

    @RegisterExtension
    final TestGame game = new TestGame();

    private Path jar;

    @BeforeEach
    void openAGameWithNotes() {
        game.write("assets/notes/first.toml", "text = 'one'");
        game.write("assets/notes/second.toml", "text = 'two'");
        game.write("game.toml", "");
        game.open(game.folder());
        jar = game.swap(NOTES);
    }

    private void loadAhead() {
        game.engine().game().loadAhead();
        finishLoading();
    }

    /** It takes a step for each value. */
    private void finishLoading() {
        for (int turn = 0; turn < 20; turn++) {
            game.run("wait 1");
            Container.await(game.engine().game().container().submit(() -> true));
        }
    }

    @Test
    void aScriptLoadsValuesOnlyWhenTheyAreWanted() {
        finishLoading();

        assertThat(game.run("wait 1", "note first")).isEqualTo("one" + LATE);
    }

    @Test
    void aBrokenFileIsReportedOnlyWhenItIsWantedAndKeepsNoOtherFromLoading() {
        game.write("assets/notes/broken.toml", "text = ");
        loadAhead();

        assertThat(game.log()).noneMatch(line -> line.contains("broken"));
        assertThat(game.run("note first", "note second").lines()).containsExactly("one" + AHEAD, "two" + AHEAD);
        assertThat(game.failure("note broken")).contains("broken.toml");
    }

    @Test
    void whatWasLoadedBeforeAnEditIsNeverUsedAndIsLoadedAgain() {
        loadAhead();
        game.write("assets/notes/first.toml", "text = 'uno'");
        game.write("assets/notes/second.toml", "text = 'dos'");

        new Reloads(game.engine().game(), List.of()).assets();

        assertThat(game.run("note first")).startsWith("uno");
        finishLoading();
        assertThat(game.run("note second")).isEqualTo("dos" + AHEAD);
    }

    @Test
    void aSwapBringsTheValuesInUseAlongAndLeavesNoClassBehind() {
        loadAhead();
        game.run("note second");

        swapAndSpoilTheSecondNoteOnceItIsPrepared();

        assertThat(game.run("note second")).isEqualTo("two" + AHEAD);
        assertThat(game.run("leaks")).isEmpty();
    }

    private void swapAndSpoilTheSecondNoteOnceItIsPrepared() {
        Swap swap = game.engine().game().prepare(jar);
        Container.await(swap.plan());
        game.write("assets/notes/second.toml", "text = 'too late'");
        game.engine().game().commit(swap);
    }

    @Test
    void aResourceDecodesNoMoreThanSixteenMillionPixelsAheadAndTheyComeBackWhole() throws IOException {
        int[] pixels = new int[6_000_000];
        pixels[pixels.length - 1] = 1500;
        byte[] large = Images.png(new Image(3000, 2000, pixels));
        Path folder = Files.createDirectories(game.folder().resolve("assets/pictures"));
        for (String name : List.of("a", "b", "c")) {
            Files.write(folder.resolve(name + ".png"), large);
        }
        loadAhead();
        // Any change of schedule starts the work again.
        game.run("disable notes", "enable notes");
        finishLoading();

        assertThat(game.run("picture a", "picture b", "picture c").lines())
                .containsExactly(1500 + AHEAD, 1500 + AHEAD, 1500 + LATE);
    }

    @Test
    void aResourceWithoutNamesCannotLoadAhead() {
        Path nameless = game.build(
                new TestBundle("nameless").registering("registry.resource((assets, name) -> name).loadAhead();"));

        assertThat(game.failure("swap " + nameless.getFileName())).contains("nameless", "without its names");
    }

    @Test
    void aMapThatAnObjectNamesIsReadAhead() throws IOException {
        approach("old");
        Files.delete(game.folder().resolve("door.tx"));

        game.run("leave");

        assertThat(game.engine().game().simulation().names()).contains("old");
    }

    @Test
    void aMapThatWasReadAheadIsReadAgainIfItsFileHasChanged() {
        approach("old");
        writeNextMap("new");

        game.run("leave");

        assertThat(game.engine().game().simulation().names()).contains("new").doesNotContain("old");
    }

    private void approach(String door) {
        game.swap(new TestBundle("doors").registering("""
                registry.kind("door", (world, spawn) -> {});
                registry.edit("leave", (world, call) -> world.travel("next.tmx", "", Entity.NONE));
                """));
        game.write("door.tx", "<template><object type='door'><point/></object></template>");
        writeNextMap(door);
        game.level(new TestLevel(9, 9)
                .point("door", 0, 0)
                .with("to", "absent.tmx")
                .point("door", 0, 0)
                .with("to", "next.tmx"));
        loadAhead();
        // One thread reads all games' maps in turn, so they are done when a later one is.
        try (TestGame later = TestGame.of()) {
            Path map = later.write("later.tmx", new TestLevel(9, 9).xml());
            later.engine().game().simulation().expect(new EarlyMap(new FileAsset(map)));
            later.level(map);
        }
    }

    private void writeNextMap(String door) {
        game.write(
                "next.tmx",
                "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'><objectgroup>"
                        + "<object id='1' template='door.tx' name='" + door + "' x='0' y='0'/></objectgroup></map>");
    }
}
