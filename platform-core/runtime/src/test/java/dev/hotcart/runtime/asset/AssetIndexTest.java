package dev.hotcart.runtime.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Rank;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetIndexTest {
    @TempDir
    Path game;

    private static Owned<Pack> pack(String bundle, Rank rank, String... paths) {
        Map<String, byte[]> files =
                Stream.of(paths).collect(Collectors.toMap(path -> path, path -> bundle.getBytes(UTF_8)));
        return new Owned<>(new Owner(bundle, rank, "", Set.of(), true), bundle, new Pack(bundle, files));
    }

    private Shelf shelf() {
        Shelf shelf = new Shelf(game);
        shelf.index()
                .stock(List.of(
                        pack("alice", Rank.ADD_ON, "s/boom.toml", "s/boom.wav", "s/hero.png", "s/only.wav"),
                        pack("bob", Rank.ADD_ON, "s/boom.wav"),
                        pack("stock", Rank.SHIPPED, "s/hero.json", "s/hero.png")));
        return shelf;
    }

    private static String read(Asset asset) {
        return new String(asset.bytes(), UTF_8);
    }

    @Test
    void filesThatDifferOnlyInTheirEndingsAreOneName() {
        Shelf shelf = shelf();

        assertThatThrownBy(() -> shelf.find("s/boom.toml").bytes()).hasMessageContaining("alice:boom or bob:boom");
        assertThat(shelf.names("s", ".toml", ".wav")).containsExactly("alice:boom", "bob:boom", "only");
        assertThat(shelf.seenBy("bob").names("s", ".wav")).containsExactly("alice:boom", "boom", "only");
    }

    @Test
    void aFileRefersToItsOwnBundlesFilesFirstAndAShippedOneToTheirReplacements() {
        Shelf shelf = shelf();

        assertThat(read(shelf.find("s/alice:boom.toml").sibling("boom.wav"))).isEqualTo("alice");
        assertThat(shelf.find("s/only.wav").qualify("s", "boom")).isEqualTo("alice:boom");
        assertThat(read(shelf.find("s/hero.json").sibling("hero.png"))).isEqualTo("alice");
        assertThat(read(shelf.find("hotcart:s/hero.json").sibling("hero.png"))).isEqualTo("stock");
    }

    @Test
    void theGameHasTheBareNameAndReplacesAnAddOnsOwnFileOnlyBySayingWhose() {
        Disk.write(game.resolve("assets/s/boom.ogg"), "game".getBytes(UTF_8));
        Disk.write(game.resolve("assets/bundles/bob/s/boom.wav"), "for bob".getBytes(UTF_8));
        Shelf shelf = shelf();

        assertThat(shelf.find("s/boom.toml").exists()).isFalse();
        assertThat(read(shelf.seenBy("alice").find("s/boom.wav"))).isEqualTo("alice");
        assertThat(read(shelf.seenBy("bob").find("s/boom.wav"))).isEqualTo("for bob");
        assertThat(shelf.index().replacements())
                .containsExactly(
                        new AssetIndex.Replacement("s/boom.wav", "game", "bob"),
                        new AssetIndex.Replacement("s/hero.png", "alice", "stock"));
    }

    @Test
    void aFileWithAnotherEndingReplacesAShippedAssetByTheSameRule() {
        Owned<Pack> stock = pack("stock", Rank.SHIPPED, "s/hero.json", "s/hero.png");
        Owned<Pack> alice = pack("alice", Rank.ADD_ON, "s/hero.ase");
        List<String> forms = List.of("s/hero.json", "s/hero.ase");
        Shelf shelf = new Shelf(game);

        shelf.index().stock(List.of(alice, stock));
        assertThat(read(shelf.findFirst(forms).orElseThrow())).isEqualTo("alice");
        assertThat(shelf.index().replacements())
                .containsExactly(new AssetIndex.Replacement("s/hero.json", "alice", "stock"));

        shelf.index().stock(List.of(alice, pack("bob", Rank.ADD_ON, "s/hero.ase"), stock));
        assertThat(read(shelf.findFirst(forms).orElseThrow())).isEqualTo("stock");
        assertThat(shelf.index().conflicts()).singleElement().asString().startsWith("alice and bob each replace");
    }

    @Test
    void theLastModsFileLiesOverEverybodysInAnyForm() {
        Disk.write(game.resolve("assets/s/gate.json"), "game".getBytes(UTF_8));
        Disk.write(game.resolve("assets/s/gate.png"), "game".getBytes(UTF_8));
        Shelf shelf = new Shelf(game);
        Owned<Pack> stock = pack("stock", Rank.SHIPPED, "s/hero.json", "s/hero.png");
        Owned<Pack> day = pack("day", Rank.MOD, "s/gate.png", "s/hero.png", "s/hero.ase");
        Owned<Pack> night = pack("night", Rank.MOD, "s/gate.png", "s/hero.json");
        List<String> forms = List.of("s/hero.ase", "s/hero.json");

        shelf.index().stock(List.of(stock, day, night));
        assertThat(read(shelf.find("s/gate.json").sibling("gate.png"))).isEqualTo("night");
        assertThat(read(shelf.seenBy("day").find("s/gate.png"))).isEqualTo("day");
        assertThat(read(shelf.findFirst(forms).orElseThrow())).isEqualTo("night");
        assertThat(shelf.index().replacedBy("night", night.value())).containsExactly("s/gate", "s/hero");
        assertThat(shelf.index().conflicts()).isEmpty();

        shelf.index().stock(List.of(stock, night, day));
        assertThat(read(shelf.find("s/gate.png"))).isEqualTo("day");
        assertThat(read(shelf.findFirst(forms).orElseThrow())).isEqualTo("day");
    }

    @Test
    void noPathThatAModCanWriteLeavesTheGame() {
        Disk.write(game.resolve("diary.toml"), new byte[1]);
        Disk.write(game.resolve("inner/assets/s/gate.toml"), new byte[1]);
        Shelf shelf = new Shelf(game.resolve("inner"));
        shelf.index().stock(List.of(pack("night", Rank.MOD, "s/map.tmx", "s/gate.patch.toml")));

        for (String path :
                List.of("../../../diary.toml", game.resolve("diary.toml").toString())) {
            assertThatThrownBy(() -> shelf.find("s/map.tmx").sibling(path)).hasMessageContaining("outside the mod");
            assertThatThrownBy(() -> shelf.find("s/gate.toml").sibling(path)).hasMessageContaining("outside the game");
        }
        assertThat(shelf.find("s/../../../diary.toml").exists()).isFalse();
        assertThat(shelf.find("game:../../diary.toml").exists()).isFalse();
    }

    @Test
    void aNameIsShortenedOnlyForThoseWhoWouldUnderstandIt() {
        AssetIndex index = shelf().index();

        assertThat(Stream.of("", "alice", "bob").map(asker -> index.shorten(asker, "s", "alice:boom")))
                .containsExactly("alice:boom", "boom", "alice:boom");
        assertThat(index.shorten("", "s", "alice:only")).isEqualTo("only");
    }
}
