package dev.hotcart.display.sprite;

import static dev.hotcart.display.sprite.ArtFolder.columns;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtlasTest {
    private static final String PHASER = """
            {'textures': [
              {'image': 'art-0.png', 'scale': 1, 'frames': [
                {'filename': 'hero/walk/0002', 'rotated': true, 'frame': {'x': 5, 'y': 0, 'w': 6, 'h': 2},
                 'sourceSize': {'w': 9, 'h': 9}, 'spriteSourceSize': {'x': 1, 'y': 3, 'w': 6, 'h': 2},
                 'anchor': {'x': 0.333333, 'y': 1}}]},
              {'image': 'art-1.png', 'scale': 1, 'frames': [
                {'filename': 'hero/walk/0001', 'frame': {'x': 12, 'y': 0, 'w': 2, 'h': 2}, 'pivot': {'x': 0.5, 'y': 0.5}},
                {'filename': 'hero/die/0001', 'frame': {'x': 14, 'y': 0, 'w': 2, 'h': 2}}]}],
             'meta': {'version': '3.0'}}""";
    private static final String ANIMS = """
            {'anims': [
              {'key': 'walk', 'frameRate': 5, 'repeat': -1, 'frames': [
                {'key': 'art', 'frame': 'hero/die/0001', 'duration': 0}, {'frame': 'hero/walk/0001', 'duration': 50}]},
              {'key': 'nod', 'duration': 1000, 'yoyo': true, 'frames': [
                {'frame': 'hero/walk/0001'}, {'frame': 'hero/die/0001'}]}]}""";
    private static final String PIXI = """
            {'frames': {'a.png': {'frame': {'x': 1, 'y': 0, 'w': 2, 'h': 2}, 'anchor': {'x': 0, 'y': 0}}},
             'animations': {'spin': ['b.png', 'a.png', 'b.png']},
             'meta': {'image': 'art-0.png?v=3', 'scale': '1', 'related_multi_packs': ['art-1.json']}}""";

    private ArtFolder art;

    @BeforeEach
    void drawPages(@TempDir Path game) {
        art = new ArtFolder(game).write("art-0.png", ArtFolder.png(8, 8)).write("art-1.png", ArtFolder.png(16, 8));
        art.write("art-1.json", "{'frames': {'b.png': {'frame': {'x': 9, 'y': 0, 'w': 2, 'h': 2}}}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            walk_10.png,idle.png,walk_9.png       | walk      | 2 0
            walk_10.png,idle.png,walk_9.png       | idle      | 1 1
            walk_10.png,idle.png,walk_9.png       | walk_10   | 0 0
            Run (2).png,Run (1).png,Dead (1).png  | run       | 1 0
            elf-run-00,elf-run-01,elf-roll-00     | run       | 0 1
            elf/run/1,elf/run/0,orc/run/0         | orc/run   | 2 2
            elf/run/1,elf/run/0,coin              | run       | 1 0
            roll0002.png,roll0000.png,roll0001.png | anything | 1 2 0
            """)
    void framesWhoseNamesDifferByANumberAreAnAnimation(String names, String tag, String shown) {
        String[] each = names.split(",");
        String frames = IntStream.range(0, each.length)
                .mapToObj(i -> "'%s': {'frame': {'x': %d, 'y': 0, 'w': 1, 'h': 1}}".formatted(each[i], i))
                .collect(Collectors.joining(","));
        art.write("art.json", "{'frames': {" + frames + "}, 'meta': {'image': 'art-0.png'}}");

        assertThat(columns(art.sheet(), tag, shown.split(" ").length)).isEqualTo(shown);
    }

    @Test
    void phasersPagesAreOneSheetWithTurnedFramesAndThePivotsThatWerePlaced() {
        Sheet sheet = art.write("art.json", PHASER).sheet();

        assertThat(sheet.tags()).containsOnlyKeys("hero/walk", "hero/die");
        assertThat(columns(sheet, "walk", 2)).isEqualTo("12 6");
        assertThat(sheet.get("walk").frame(0)).extracting("anchorX", "anchorY").containsExactly(1.0, 2.0);
        assertThat(sheet.get("walk").frame(1)).extracting("anchorX", "anchorY").containsExactly(3.0, 9.0);
    }

    @Test
    void phasersAnimationsGiveOrderTimingAndRepeats() {
        Sheet sheet =
                art.write("art.json", PHASER).write("art.anims.json", ANIMS).sheet();

        assertThat(columns(sheet, "walk", 3)).isEqualTo("14 12 14");
        assertThat(sheet.get("walk").ticks()).isEqualTo(15);
        assertThat(sheet.get("nod").ticks()).isEqualTo(90);
        assertThat(sheet.get("nod").after(1000).packed().x()).isEqualTo(12);
        assertThat(SheetFiles.names(art.shelf)).contains("art").doesNotContain("art.anims");
    }

    @Test
    void pixisAnimationsReachIntoItsOtherPages() {
        Sheet sheet = art.write("art.json", PIXI).sheet();

        assertThat(columns(sheet, "spin", 4)).isEqualTo("9 1 9 9");
        assertThat(sheet.get("a").frame(0).anchorY()).isEqualTo(2);
    }

    @Test
    void aMistakeIsNamedWithItsKey() {
        assertThat(art.write("art.json", PIXI.replace("['b.png'", "['c.png'")).refusal())
                .startsWith("art.json: animations.spin[0]: the atlas has no frame \"c.png\"");
        assertThat(art.write("art.json", PIXI.replace("art-1", "art-2")).refusal())
                .contains("related_multi_packs[0]: it needs \"art-2.json\"");
        assertThat(art.write("art.json", PIXI.replace("'anchor'", "'triangles'"))
                        .refusal())
                .contains("polygons", "Trim mode");
        assertThat(art.write("art.json", ANIMS).refusal()).contains("hero.anims.json");
    }

    @Test
    void aDamagedAtlasPlaysOrIsRefusedInOneLine() {
        art.assertSurvivesDamage("art.json", PIXI);
        art.assertSurvivesDamage("art.json", PHASER);
        art.write("art.json", PHASER).assertSurvivesDamage("art.anims.json", ANIMS);
    }
}
