package dev.hotcart.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.level.MapObject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LdtkTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            world.LDtk  | {}
            world.json  | {"__header__": {"app": "LDtk"}, "jsonVersion": "1.5.3", "defs": {}, "levels": []}
            cave.ldtkl  | {}
            cave.json   | {"identifier": "Cave", "layerInstances": []}
            """)
    void aProjectIsAnsweredWithHowToSwitchOnItsTiledExport(String name, String content) {
        Folder folder = new Folder(root);
        folder.write(name, content);

        assertThat(folder.refusal(() -> folder.read(name)))
                .startsWith(name + ": this is an LDtk file")
                .contains("Project settings", "Tiled (TMX) export");
    }

    @Test
    void theExportLoadsWithoutTheFieldsThatWereLeftEmpty() {
        MapObject entity = new Folder(root)
                .map(Folder.SHEET + Folder.csv("1,2147483650,0,0") + """
                <objectgroup name='Entities'><object name='Door' type='Door' x='0' y='8' width='8' height='8'><properties>
                  <property name='__anchorX' type='int' value='4'/><property name='delay' type='int' value='null'/>
                  <property name='key' value='null'/><property name='look' type='tile' value='0,0,8,8'/>
                </properties></object></objectgroup>""")
                .objects()
                .get(0);

        assertThat(entity.type()).isEqualTo("Door");
        assertThat(entity.properties().names()).containsExactlyInAnyOrder("__anchorX", "look");
    }
}
