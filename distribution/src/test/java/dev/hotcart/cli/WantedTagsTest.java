package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Review;
import dev.hotcart.api.asset.Want;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.AssetReview;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WantedTagsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private record Wanted(String sheet, String bundle, String tag, boolean ofAnActor) {}

    @Test
    void theDocsListWhatTheBundlesWantOfEachActor() throws IOException {
        Set<String> documented = Files.readString(Path.of("../docs/sheets.md"))
                .split("\\| Sheet \\| Wanted by \\| Tags \\|\\R.*\\R")[1]
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .map(line -> line.substring(2).replace("`", "").split("[ |,]+"))
                .flatMap(row -> Stream.of(row).skip(2).map(tag -> row[0] + " " + row[1] + " " + tag))
                .collect(Collectors.toSet());

        assertThat(declared().filter(Wanted::ofAnActor).map(it -> it.sheet + " " + it.bundle + " " + it.tag))
                .hasSameElementsAs(documented);
    }

    /** A tag that is drawn but not declared would be met in play, and never by {@code check}. */
    @Test
    void theShippedSheetsHaveJustTheTagsThatAreWanted() {
        Assets assets = game.engine().game().shelf();
        Set<String> drawn = new TreeSet<>();
        for (String sheet : assets.names("sprites", ".json")) {
            assets.data(assets.find("sprites/" + sheet + ".json"))
                    .get("meta")
                    .get("frameTags")
                    .items()
                    .forEach(tag -> drawn.add(sheet + " " + tag.get("name").text()));
        }
        for (String sheet : assets.names("sprites", ".toml")) {
            assets.data(assets.find("sprites/" + sheet + ".toml"))
                    .get("animations")
                    .keys()
                    .forEach(tag -> drawn.add(sheet + " " + tag));
        }
        Stream<String> optional =
                Stream.of("hero attackCrouch", "hero attackAir", "guard attack", "placeholder idle", "more up");

        assertThat(Stream.concat(declared().map(it -> it.sheet + " " + it.tag), optional))
                .hasSameElementsAs(drawn);
    }

    @Test
    void checkNamesEachTagThatASheetLacksAndWhoWantsIt() throws Exception {
        Path hero = game.folder().resolve("assets/sprites/hero.aseprite");
        Disk.write(hero, asepriteWithTheTag("IDLE"));
        Disk.write(game.folder().resolve("assets/sprites/gate.ase"), asepriteWithTheTag("closed"));
        game.write("assets/items/gem.toml", "sheet = 'gate'");
        game.write("game.toml", "level = 'a.tmx'\ndisabled = ['climbing']");
        TestLevel level = new TestLevel(20, 20).point("player", 50, 50);
        level.point("door", 90, 50).with("sheet", "gate");
        level.point("character", 150, 50).with("sheet", "nobody").with("text", "hello");
        game.write("a.tmx", level.xml());

        Launcher hotcart = new Launcher(game.folder()).withoutDisplay();
        assertThat(hotcart.run("check", ".").err())
                .contains(
                        "hero.aseprite: it lacks the tag \"attack\", which weapons wants",
                        "hero.aseprite: it lacks the tags \"walk\", \"run\", \"skid\"",
                        "gate.ase: it lacks the tags \"opening\", \"open\", \"closing\", which props wants",
                        "gate.ase: it lacks the tag \"gem\", which items wants",
                        "sprites/nobody: there is no such sheet")
                .doesNotContain("\"idle\"", "momentum", "climbing");
        assertThat(hotcart.run("check", "--json", hero.toString()).out())
                .contains("\"width\":3,\"height\":2,\"frames\":1,\"tags\":[\"IDLE\"]", "which arcade wants")
                .doesNotContain("gate.ase");
    }

    @Test
    void anAddOnsWantsCountWhileItRuns() {
        game.swap(new TestBundle("glider").registering("registry.want(Sheets.playerTags(\"glide\", \"idle\"));"));
        assertThat(AssetReview.of(game.engine().game()))
                .containsExactly("sprites/hero.json: it lacks the tag \"glide\", which glider wants");

        game.level(new TestLevel(10, 10));
        game.run("disable glider");
        assertThat(AssetReview.of(game.engine().game())).isEmpty();
    }

    @Test
    void twoAddOnsWithOneSheetNameAreEachHeldToTheirOwn() {
        for (String name : List.of("alice", "bob")) {
            game.swap(new TestBundle(name)
                    .asset("sprites/mine.toml", "image = 'hero.png'\nanimations." + name + " = 0")
                    .registering("registry.want(Sheets.tags(\"mine\", \"alice\"));"));
        }

        assertThat(AssetReview.of(game.engine().game()))
                .containsExactly("bob:sprites/mine.toml: it lacks the tag \"alice\", which bob wants");
    }

    /** Of every shipped bundle, running or not. */
    private Stream<Wanted> declared() {
        Game running = game.engine().game();
        assertThat(AssetReview.of(running)).isEmpty();
        Review review = new Review() {
            @Override
            public Assets assets() {
                return running.shelf();
            }

            @Override
            public Map<String, List<Want>> wants() {
                return Map.of();
            }

            @Override
            public void warn(String warning) {
                throw new AssertionError(warning);
            }
        };
        return running.library().bundles().stream()
                .flatMap(bundle -> bundle.assetChecks().wants(review).stream()
                        .flatMap(want -> want.parts().stream()
                                .map(tag -> new Wanted(
                                        want.asset().substring("sprites/".length()),
                                        bundle.name(),
                                        tag,
                                        !want.kind().isEmpty()))));
    }

    /** One empty frame of 3 x 2 pixels. */
    private static byte[] asepriteWithTheTag(String name) {
        ByteBuffer file = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0).putShort((short) 0xA5E0).putShort((short) 1);
        file.putShort((short) 3).putShort((short) 2).putShort((short) 32).position(128);
        file.putInt(51 + name.length())
                .putShort((short) 0xF1FA)
                .putShort((short) 1)
                .putLong(100);
        file.putInt(35 + name.length())
                .putShort((short) 0x2018)
                .putShort((short) 1)
                .put(new byte[25]);
        file.putShort((short) name.length()).put(name.getBytes(StandardCharsets.UTF_8));
        return Arrays.copyOf(file.array(), file.position());
    }
}
