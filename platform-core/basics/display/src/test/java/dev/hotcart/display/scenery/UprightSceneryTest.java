package dev.hotcart.display.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.display.Studio;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UprightSceneryTest {
    private static final TestBundle FROM_ABOVE = new TestBundle("above").registering("""
            registry.link("above", Viewpoint.class, (world, viewpoint, next) -> viewpoint.overhead = true);
            registry.link("hole", Cutaway.class, (world, cutaway, next) ->
                    cutaway.open(new Cutaway.Hole(new Box(0, 0, 64, 128), 0.25, 0, 60)));
            """);

    /** Tall tiles that stand at y = 48 and y = 96, and a player between them. */
    private static final String MAP = """
            <map orientation="orthogonal" width="1" height="6" tilewidth="16" tileheight="16">
             <tileset firstgid="1" name="walls" tilewidth="16" tileheight="48" tilecount="1" columns="1">
              <image source="wall.png" width="16" height="48"/>
             </tileset>
             <layer name="walls" width="1" height="6">
              <properties><property name="Upright" value="%s"/><property name="fades" value="true"/></properties>
              <data encoding="csv">0,0,1,0,0,1</data>
             </layer>
             <objectgroup><object id="1" type="player" x="8" y="70"><point/></object></objectgroup>
            </map>
            """;

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Studio studio = new Studio(game);

    @BeforeEach
    void start() {
        studio.writeImage("wall.png", 16, 48);
        game.level(game.write("yard.tmx", MAP.formatted("true")));
    }

    @Test
    void fromAboveThePlayerIsSortedAmongTheWallsAndOnlyTheOneInFrontFades() {
        game.swap(FROM_ABOVE);
        assertThat(studio.draw().inWorld(Layers.ACTORS))
                .extracting(mark -> mark.style().depth() + " " + (mark.style().tint() >>> 24))
                .containsExactly("48.0 255", "70.0 255", "96.0 64");
    }

    @Test
    void fromTheSideWithNothingToCutItAwayTheLayerKeepsItsPlaceAndIsFaint() {
        assertThat(studio.draw().inWorld(Layers.BACKDROP, Layers.PROPS))
                .extracting(mark -> mark.style().tint() >>> 24)
                .containsExactly(89, 89);
    }

    @Test
    void aWrongPropertyRefusesTheLevel() {
        game.write("wrong.tmx", MAP.formatted("tall"));
        assertThat(game.failure("level wrong.tmx")).contains("layer \"walls\"", "upright", "true or false");
    }
}
