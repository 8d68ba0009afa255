package dev.hotcart.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationTest extends Playing {
    @ParameterizedTest
    @CsvSource({
        "true, true, true true false",
        "false, true, false true false",
        "true, false, true true true",
        "false, false, false false false"
    })
    void aJumpOfVersionOneGoesOn(boolean rising, boolean hasAirMove, String now) {
        Path arcade = game.jar("arcade");
        game.swap(new TestBundle("arcade")
                .header("Bundle-SymbolicName", "dev.hotcart.arcade")
                .header("Hotcart-Name", "arcade")
                .header("Hotcart-Domain", "physics")
                .declaring("public static final class ArcadeMotion { public boolean jumping, hasAirMove; }")
                .registering("""
                        registry.fill("movement");
                        registry.component(ArcadeMotion.class);
                        registry.trait(Player.KIND, ArcadeMotion.class);
                        """));
        game.level(floor());
        game.run("set player.arcadeMotion.jumping " + rising, "set player.arcadeMotion.hasAirMove " + hasAirMove);

        game.swap(arcade);

        assertThat(game.run(
                        "get player.arcadeMotion.cuttable player.arcadeMotion.jumping player.arcadeMotion.airMoveUsed"))
                .isEqualTo(now);
    }
}
