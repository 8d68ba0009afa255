package dev.hotcart.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.hotcart.api.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    private static final List<String> AWKWARD = List.of(
            "",
            "0",
            "-1",
            "1e30",
            "2147483647",
            "4294967296",
            "99999999",
            "0.5",
            "null",
            "[]",
            "{}",
            "true",
            "..",
            "list",
            "class",
            "map",
            "cove.tmx",
            "crate.tx",
            "[[1]]",
            "\"x\"");

    private Folder folder;

    @BeforeEach
    void open(@TempDir Path root) {
        folder = new Folder(root);
    }

    static Stream<Arguments> mistakes() {
        String property =
                "<objectgroup><object id='4' name='gate'><properties>\n<property name='p' %s/></properties></object></objectgroup>";
        return Stream.of(
                Arguments.of("<tileset source='gone.tsx'/>", ":2: tileset: the tileset \"gone.tsx\" is missing"),
                Arguments.of("<tileset source='map.tmx'/>", ": this is a Tiled map, not a tileset"),
                Arguments.of(
                        "<imagelayer name='sky'><image source='a.png'/></imagelayer>",
                        ":2: layer \"sky\": the image \"a.png\" is missing"),
                Arguments.of(
                        "<imagelayer><image source='map.tmx'/></imagelayer>",
                        ": not a PNG, JPEG, GIF, BMP or Aseprite image"),
                Arguments.of(
                        "<objectgroup><object id='3' template='a.tx'/></objectgroup>",
                        ":2: object 3: the template \"a.tx\" is missing"),
                Arguments.of(
                        "<objectgroup><object id='3' x='1,5'/></objectgroup>",
                        ":2: object 3: x is \"1,5\", but must be a number"),
                Arguments.of(
                        property.formatted("type='int' value='many'"),
                        ":3: object 4 \"gate\": property \"p\" is \"many\", but must be a whole number"),
                Arguments.of(
                        property.formatted("type='bool' value='maybe'"),
                        ":3: object 4 \"gate\": property \"p\" is \"maybe\", but must be true or false"),
                Arguments.of(
                        Folder.csv("1,2,3"),
                        ":2: layer \"sand\": the data holds 3 cells, but its width and height give 4"),
                Arguments.of(Folder.csv("1,x,3,4"), ":2: layer \"sand\": cell 2 is \"x\""),
                Arguments.of("\n<layer>", ":3: malformed XML"),
                Arguments.of(
                        "<layer width='5000' height='5000'/>", ":2: layer: too large: the limit is 16,777,216 cells"),
                Arguments.of("<group>".repeat(5000), ":2: too large: the limit is 100 levels of nesting"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("mistakes")
    void aMistakeIsNamedWithItsPlace(String content, String message) {
        assertThat(folder.refusal(() -> folder.map(content))).startsWith("map.tmx" + message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"isometric", "staggered", "hexagonal", "oblique"})
    void otherOrientationsAreRefusedByName(String orientation) {
        assertThat(folder.refusal(() -> folder.map("orientation='" + orientation + "'", "")))
                .isEqualTo("map.tmx:1: the map is \"" + orientation + "\", but only orthogonal maps are read");
    }

    @Test
    void aTilesetIsNotAMap() {
        folder.withCove();
        for (String name : List.of("sets/ground.tsx", "sets/ground.tsj")) {
            assertThat(folder.refusal(() -> folder.read(name)))
                    .isEqualTo(name + ": this is a Tiled tileset, not a map");
        }
    }

    private String refusalOf(String content) {
        return folder.refusal(() -> TiledMap.read(folder.write("map", content)));
    }

    @Test
    void brokenJsonIsNamedWithItsLine() {
        assertThat(refusalOf("{\n\"layers\": [\n")).isEqualTo("map:3: malformed JSON: the file is cut short");
        assertThat(refusalOf("{\n\"a\": 1,\n}")).startsWith("map:3: malformed JSON: Unexpected character ('}'");
        assertThat(refusalOf("{\"a\":" + "[".repeat(5000))).contains("100 levels of nesting");
        assertThat(refusalOf("")).isEqualTo("map: the file is empty, but should be a Tiled map");
    }

    @Test
    void templatesThatNameEachOtherAreRefused() {
        folder.write("a.tx", "<template><object template='b.tx'/></template>");
        folder.write("b.tx", "<template><object template='a.tx'/></template>");
        assertThat(folder.refusal(() -> folder.map("<objectgroup><object template='a.tx'/></objectgroup>")))
                .isEqualTo("b.tx:1: object: the template refers back to itself: a.tx -> b.tx -> a.tx");
    }

    @Test
    void nothingIsFetchedForADoctypeOrAnEntity() {
        String map =
                "<map tilewidth='8' tileheight='8'><properties><property name='p'>%s</property></properties></map>";
        String outside =
                folder.write("outside.txt", "<not a DTD").path().toUri().toString();
        folder.write("plain.tmx", "<!DOCTYPE map SYSTEM '" + outside + "'>" + map.formatted("text"));
        assertThat(folder.read("plain.tmx").properties().find("p")).isEqualTo("text");
        assertThat(refusalOf("<!DOCTYPE map [<!ENTITY e SYSTEM '" + outside + "'>]>" + map.formatted("&e;")))
                .startsWith("map:1: the entity &e; is not fetched");
    }

    @Test
    void entitiesCannotMultiplyWithoutEnd() {
        String entities = IntStream.range(1, 10)
                .mapToObj(i -> "<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>")
                .collect(Collectors.joining());
        assertThat(refusalOf("<!DOCTYPE map [<!ENTITY e0 'x'>" + entities + "]><map>&e9;</map>"))
                .contains("limit");
    }

    @Test
    void anUnknownBlendModeIsAWarning() {
        assertThat(folder.map("<layer name='fog' mode='overlay'/>").warnings())
                .singleElement()
                .asString()
                .contains("map.tmx:2: layer \"fog\": the blend mode \"overlay\" is drawn as normal");
    }

    @Test
    void anyDamageGivesALevelOrAProblem() throws IOException {
        folder.withCove();
        String packed = TilesTest.packed("zstd", 1, 2, 3, 4) + TilesTest.packed("gzip", 1, 2, 3, 4);
        folder.map(Folder.SHEET + packed);
        List<String> names = new ArrayList<>(Folder.COVE);
        names.addAll(List.of("map.tmx", "sets/sheet.png"));
        Random random = new Random(4);
        int rounds = Integer.getInteger("hotcart.mutations", 1500);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            String name = names.get(round % names.size());
            byte[] original = folder.file(name).bytes();
            String damaged = mutate(new String(original, StandardCharsets.ISO_8859_1), random);
            folder.write(name, damaged.getBytes(StandardCharsets.ISO_8859_1));
            try {
                Transcript.of(folder.read(mapThatUses(name)));
            } catch (Problem problem) {
                assertThat(problem.getMessage())
                        .contains(folder.root().getFileName().toString())
                        .hasLineCount(1);
                refused++;
            } catch (RuntimeException e) {
                fail(name + " became:\n" + damaged, e);
            }
            folder.write(name, original);
        }
        assertThat(refused).isBetween(rounds / 10, rounds * 9 / 10);
    }

    private static String mapThatUses(String name) {
        if (name.endsWith(".tmx") || name.endsWith(".tmj")) {
            return name;
        }
        return name.endsWith("x") ? "cove.tmj" : "cove.tmx";
    }

    /** Mostly swaps a whole value, since the file then still parses and the damage reaches the reader. */
    private static String mutate(String text, Random random) {
        int at = random.nextInt(text.length());
        Matcher value = Pattern.compile("(?<==[\"'])[^\"']*|(?<=: )(\"[^\"]*\"|[\\w.-]+|\\[[^\\[\\]]*])")
                .matcher(text);
        int choice = random.nextInt(8);
        if (choice > 2 && value.find(at)) {
            return text.substring(0, value.start())
                    + AWKWARD.get(random.nextInt(AWKWARD.size()))
                    + text.substring(value.end());
        }
        return switch (choice) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + text.substring(Math.min(text.length(), at + random.nextInt(40)));
            default -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
        };
    }
}
