package dev.hotcart.display.sprite;

import static dev.hotcart.display.sprite.ArtFolder.columns;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Items are one pixel each, in a row, so an item's column is its place in the list. "A" stands for ".aseprite". */
class AsepriteExportTest {
    private ArtFolder art;

    @BeforeEach
    void drawAStrip(@TempDir Path game) {
        art = new ArtFolder(game).write("art.png", ArtFolder.png(32, 32));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            all frames                   | a 0A,a 1A,a 2A,a 3A            | idle 0 1,run 2 3 | run  | 2 3
            Ignore Empty                 | a 0A,a 2A,a 3A                 | idle 0 1,run 2 3 | run  | 1 2
            Ignore Empty leaves a blank  | a 0A,a 2A,a 3A                 | idle 0 1,run 2 3 | idle | 0 -
            Ignore Empty, untagged end   | a 0A,a 2A,a 3A,a 4A            | idle 0 1,run 2 3 | run  | 1 2
            Ignore Empty, first frame    | a 1A,a 2A,a 3A                 | idle 0 1,run 2 3 | idle | - 0
            Ignore Empty, last frame     | a 0A,a 1A,a 2A                 | idle 0 1,run 2 3 | run  | 2 -
            Ignore Empty, {frame}        | 0,2,3,4                        | idle 0 1,run 2 3 | run  | 1 2
            Ignore Empty, {frame1}       | a1,a3,a4                       | idle 0 1,run 2 3 | run  | 1 2
            Ignore Empty, {tagframe}     | idle:0,run:0,run:1,:4          | idle 0 1,run 2 3 | run  | 1 2
            Ignore Empty, {tag} {frame}  | idle 0,run 2,run 3             | idle 0 1,run 2 3 | run  | 1 2
            {frame1}                     | a 1A,a 2A,a 3A,a 4A            | idle 0 1,run 2 3 | run  | 2 3
            {frame001}, untagged end     | a001,a002,a003,a004,a005       | idle 0 1,run 2 3 | run  | 2 3
            a title that ends in digits  | a2000.ase                      | idle 0 0         | idle | 0
            a title that is a tag        | run 0A,run 1A,run 2A,run 3A    | idle 0 1,run 2 3 | idle | 0 1
            one tag, timeline's numbers  | a 2A,a 3A                      | idle 0 1,run 2 3 | run  | 0 1
            one tag, known by its length | a 0A,a 1A,a 2A                 | idle 0 3,run 4 6 | run  | 0 1 2
            one tag, the only one        | a 0A,a 1A,a 2A                 | run 1 3          | run  | 0 1 2
            one tag, named               | a #run 0A,a #run 1A            | idle 0 1,run 2 3 | run  | 0 1
            one tag, older versions      | a #run 2A,a #run 3A            | idle 0 1,run 2 3 | run  | 0 1
            one tag, custom names        | run_0,run_1                    | idle 0 1,run 2 3 | run  | 0 1
            Split Tags, untagged frames  | a #idleA,a #run 0A,a #run 1A   | idle 1 1,run 4 5 | run  | 1 2
            Split Tags, tags not listed  | a #idleA,a #run 0A,a #run 1A   |                  | run  | 1 2
            Split Tags, nested tags      | a #all 0A,a #all 1A,a #run 0A  | all 0 1,run 1 1  | all  | 0 1
            one name for all             | a,a,a,a                        | idle 0 1,run 2 3 | run  | 2 3
            {tag} for a name             | idle,idle,run,run              | idle 0 1,run 2 3 | run  | 2 3
            {tagframe} for a name        | 0,1,0,1                        | idle 0 1,run 2 3 | run  | 2 3
            """)
    void aTagPlaysItsOwnFrames(String option, String names, String tags, String tag, String shown) {
        for (boolean hash : new boolean[] {true, false}) {
            art.write("art.json", export(hash, names, tags, ""));

            assertThat(columns(art.sheet(), tag, shown.split(" ").length)).isEqualTo(shown);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            one tag alone  | a 0A,a 1A                    | idle 0 1,run 2 3
            Ignore Empty   | a,a,a                        | idle 0 1,run 2 3
            Item Filename  | a 0A,a 1A,a 0A,a 1A          | idle 0 1
            Split Layers   | body 0,body 1,arm 0,arm 1    | idle 0 0,run 1 1
            Split Layers   | a 0A,a 1A,a 0A,a 1A          |
            """)
    void whereTheFileCannotTellTheOptionIsNamed(String option, String names, String tags) {
        assertThat(art.write("art.json", export(true, names, tags, "")).refusal())
                .startsWith("art.json: ")
                .contains(option);
    }

    @Test
    void aTagThatWasNotExportedIsMissing() {
        art.write("art.json", export(true, "a #run 0A,a #run 1A", "idle 0 1,run 2 3", ""));

        assertThat(art.sheet().tags()).containsOnlyKeys("run");
    }

    @Test
    void theVersionsThatRenumberTagsAreTakenAtTheirWord() {
        art.write("art.json", export(true, "a 0A,a 2A,a 3A", "idle 0 0,gone 1 0,run 1 2", "'version': '1.2.25-x64',"));

        assertThat(columns(art.sheet(), "run", 2)).isEqualTo("1 2");
        assertThat(art.sheet().tags()).containsOnlyKeys("idle", "run");
    }

    @Test
    void aPivotsFrameIsCountedInTheTimeline() {
        art.write("art.json", export(false, "a 0A,a 2A,a 3A", "run 2 3", """
                'slices': [{'keys': [{'frame': 3, 'bounds': {'x': 4, 'y': 0}, 'pivot': {'x': 3, 'y': 0}}]}],"""));

        Animation run = art.sheet().get("run");
        assertThat(Stream.of(run.frame(0), run.frame(1)).map(Frame::anchorX)).containsExactly(0.5, 7.0);
    }

    @Test
    void innerPaddingIsCutOffATrimmedFrameToo() {
        art.write("art.json", """
                {'frames': [{'frame': {'x': 1, 'y': 2, 'w': 11, 'h': 10}, 'duration': 100,
                  'spriteSourceSize': {'x': 7, 'y': 8, 'w': 5, 'h': 4}, 'sourceSize': {'w': 16, 'h': 16}}]}""");

        Frame frame = art.sheet().whole().frame(0);
        assertThat(frame.packed()).extracting("x", "y", "width", "height").containsExactly(4, 5, 5, 4);
        assertThat(frame).extracting("trimX", "trimY", "anchorX", "anchorY").containsExactly(7, 8, 8.0, 16.0);
    }

    @Test
    void splitLayersArePaintedTogetherAgain() {
        int[] colours = {0xFFFF0000, 0xFF00FF00, 0x800000FF, 0x800000FF, 0};
        art.write("art.png", ArtFolder.png(5, 1, (x, y) -> colours[x]));
        String names =
                "a (1) (body) 1A,a (1) (body) 2A,a (1) (arm (left)) 0A,a (1) (arm (left)) 1A,a (1) (arm (left)) 2A";
        art.write("art.json", export(true, names, "idle 0 0,run 1 2", ""));

        Sheet sheet = art.sheet();
        assertThat(sheet.get("idle").frame(0).pixel(0, 0)).isEqualTo(0x800000FF);
        assertThat(sheet.get("run").frame(0).pixel(0, 0)).isEqualTo(0xFF7F0080);
        assertThat(sheet.get("run").frame(1).pixel(0, 0)).isEqualTo(0xFF00FF00);
    }

    @Test
    void whatCannotBePutTogetherAgainIsRefusedByItsOption() {
        String layers = "'layers': [{'name': 'body'}, {'name': 'shade', 'blendMode': 'multiply'}],";
        assertThat(art.write("art.json", export(true, "a (body)A,a (shade)A", null, layers))
                        .refusal())
                .contains("blend by multiply", "Split Layers");
        assertThat(art.write("art.json", export(true, "a,a,a,a", "idle 0 1", layers))
                        .refusal())
                .contains("Split Layers");
        assertThat(art.write("art.json", """
                {'frames': [{'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'duration': 100,
                  'spriteSourceSize': {'x': 8, 'y': 0, 'w': 8, 'h': 8}, 'sourceSize': {'w': 8, 'h': 8}}]}""").refusal()).contains("Split Grid");
    }

    @Test
    void anExportPastALimitIsRefused() {
        assertThat(art.write("art.json", "{'frames': [" + "{},".repeat(16_384) + "{}]}")
                        .refusal())
                .isEqualTo("art.json: too large: the limit is 16,384 frames");
        assertThat(art.write("art.json", export(true, "a 0A", "t 0 0,".repeat(1001), ""))
                        .refusal())
                .endsWith("1,000 tags in an export");
        assertThat(art.write("art.json", export(true, "a 0A", "t 0 60000,".repeat(20), ""))
                        .refusal())
                .endsWith("1,000,000 frames in all tags together");
        assertThat(art.write("art.json", export(true, "a".repeat(1001), null, ""))
                        .refusal())
                .endsWith("1,000 letters in a frame's name");
        String vast = export(true, "a (b)A,a (c)A", null, "")
                .replace("'duration'", "'sourceSize': {'w': 60000, 'h': 60000}, 'duration'");
        assertThat(art.write("art.json", vast).refusal()).contains("134,217,728 pixels");
    }

    @Test
    void aDamagedExportPlaysOrIsRefusedInOneLine() {
        String meta = """
                'version': '1.3.7', 'layers': [{'name': 'b', 'blendMode': 'normal'}, {'name': 'c'}],
                'slices': [{'keys': [{'frame': 0, 'bounds': {'x': 0, 'y': 0}, 'pivot': {'x': 0, 'y': 0}}]}],""";
        art.assertSurvivesDamage(
                "art.json", export(false, "a (b) 0A,a (b) 2A,a (c) 1A,a (c) 3A", "idle 0 1,run 2 3", meta));
        art.assertSurvivesDamage("art.json", export(true, "a #idleA,a #run 0A,a #run 1A", "idle 1 1,run 4 5", meta));
    }

    private static String export(boolean hash, String names, String tags, String meta) {
        String[] items = names.replace("A", ".aseprite").split(",");
        String frames = IntStream.range(0, items.length)
                .mapToObj(i -> (hash ? "'%s': {" : "{'filename': '%s', ").formatted(items[i])
                        + "'frame': {'x': %d, 'y': 0, 'w': 1, 'h': 1}, 'duration': 100}".formatted(i))
                .collect(Collectors.joining(", ", hash ? "{" : "[", hash ? "}" : "]"));
        String listed = Stream.ofNullable(tags)
                .flatMap(all -> Stream.of(all.split(",")))
                .map(tag -> "{'name': '%s', 'from': %s, 'to': %s}".formatted((Object[]) tag.split(" ")))
                .collect(Collectors.joining(", "));
        return "{'frames': " + frames + ", 'meta': {" + meta + " 'frameTags': [" + listed + "]}}";
    }
}
