package dev.hotcart.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RasterTest {
    private static final int FAR = 1 << 20;

    @Test
    void chunksThatShareACellInAVastLevelAreNotMistakenForEachOther(@TempDir Path folder) throws IOException {
        String xml = new TestLevel(9, 9)
                .solid(-8, -8, 16, 16)
                .solid(FAR + 16, FAR + 16, 8, 8)
                .xml();
        Raster raster = new Raster(
                Landscape.of(TiledMap.read(new FileAsset(Files.writeString(folder.resolve("vast.tmx"), xml)))));
        int plane = Solidity.plane(0, false);

        for (int turn = 0; turn < 2; turn++) {
            assertThat(raster.isSet(plane, 4, 4)).isTrue();
            assertThat(raster.isSet(plane, FAR + 4, FAR + 4)).isFalse();
            assertThat(raster.isSet(plane, FAR + 20, FAR + 20)).isTrue();
            assertThat(raster.isSet(plane, 20, 20)).isFalse();
            assertThat(raster.isSet(plane, -4, -4)).isTrue();
            assertThat(raster.isSet(plane, -FAR - 4, -4)).isFalse();
        }
    }
}
