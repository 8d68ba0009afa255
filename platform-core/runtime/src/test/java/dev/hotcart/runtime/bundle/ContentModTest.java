package dev.hotcart.runtime.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.names.Rank;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentModTest {
    private static final String SHEET = "name = 'Night pack'\nauthor = 'Ana'\nversion = '1.2'\nneeds = ['weather@2']";

    @TempDir
    Path folder;

    private Path zip(String name, String... namesAndTexts) throws IOException {
        Path file = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return file;
    }

    private Path mod() {
        Disk.write(folder.resolve("mod/mod.toml"), SHEET.getBytes(UTF_8));
        Disk.write(folder.resolve("mod/assets/a/b.toml"), "x = 1".getBytes(UTF_8));
        return folder.resolve("mod");
    }

    @Test
    void aFolderAndAnyZipOfItAreTheSameBundle() throws IOException {
        BundleJar jar = BundleJar.read(mod());

        assertThat(jar.label()).hasToString("night-pack 1.2.0");
        assertThat(jar.title()).isEqualTo("Night pack");
        assertThat(jar.needs()).singleElement().hasToString("weather 2.0.0 or later");
        assertThat(jar.hasCode()).isFalse();
        assertThat(BundleJar.read(zip("flat.zip", "assets/a/b.toml", "x = 1", "mod.toml", SHEET, "notes.txt", ""))
                        .bytes())
                .isEqualTo(jar.bytes());
        assertThat(BundleJar.read(zip(
                                "nested.ZIP",
                                "m/mod.toml",
                                SHEET,
                                "m\\assets\\a\\b.toml",
                                "x = 1",
                                "m/assets/.DS_Store",
                                "",
                                "__MACOSX/assets/._b",
                                ""))
                        .bytes())
                .isEqualTo(jar.bytes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            assets/../../up.toml | ''                  | may lead outside the mod
            /assets/root.toml    | ''                  | may lead outside the mod
            assets/game:x.toml   | ''                  | may lead outside the mod
            assets/Hidden.class  | ''                  | is code
            mod.toml             | auther = "Ana"      | did you mean "author"
            mod.toml             | version = "soon"    | is not a version
            mod.toml             | id = "../x"         | cannot identify a mod
            mod.toml             | needs = ["a b"]     | names no bundle
            """)
    void aFlawIsNamed(String name, String text, String message) throws IOException {
        Path zip = zip("bad.zip", "assets/a.toml", "", name, text);

        assertThatThrownBy(() -> BundleJar.read(zip))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(message);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need special rights")
    void aLinkIsNotFollowed() throws IOException {
        Path mod = mod();
        Disk.write(folder.resolve("private/diary.txt"), new byte[1]);
        Files.createSymbolicLink(mod.resolve("assets/more"), folder.resolve("private"));

        assertThatThrownBy(() -> BundleJar.read(mod)).hasMessageContaining("assets/more is a link");
    }

    @Test
    void itsSizeIsLimited() throws IOException {
        Path mod = mod();
        try (RandomAccessFile large =
                new RandomAccessFile(mod.resolve("assets/large.wav").toFile(), "rw")) {
            large.setLength(60 << 20);
        }
        Path many = zip(
                "many.zip",
                IntStream.range(0, 20_002).mapToObj(i -> "assets/" + i).toArray(String[]::new));

        assertThatThrownBy(() -> BundleJar.read(mod)).hasMessageContaining("60 MB");
        assertThatThrownBy(() -> BundleJar.read(many)).hasMessageContaining("10000 files");
    }

    @Test
    void aModHasNoRankThatItClaimsAndCodeThatOnlyAHeaderNamesCounts() throws IOException {
        String manifest =
                "Manifest-Version: 1.0\nBundle-SymbolicName: dev.hotcart.x\nHotcart-Domain: ui\nHotcart-Always: true\n";
        BundleJar plain = BundleJar.read(zip("a.jar", JarFile.MANIFEST_NAME, manifest, "assets/a", ""))
                .asMod();
        BundleJar nested = BundleJar.read(
                zip("b.jar", JarFile.MANIFEST_NAME, manifest + "Bundle-ClassPath: assets/a\n", "assets/a", ""));

        assertThat(plain.label().rank()).isEqualTo(Rank.MOD);
        assertThat(plain.label().always()).isFalse();
        assertThat(plain.hasCode()).isFalse();
        assertThat(nested.hasCode()).isTrue();
    }
}
