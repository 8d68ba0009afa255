package dev.hotcart.cli;

import static dev.hotcart.cli.Playing.FLOOR;
import static dev.hotcart.cli.Playing.yard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Actors' files with the words of combat and stealth. Those in the docs are played as they stand there. */
class ActorsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private String page;

    @BeforeEach
    void writeTheFilesOfTheDocs() throws IOException {
        page = Files.readString(Path.of("../docs/actors.md"));
        Pattern.compile("(?s)```toml\\R# (\\S+)(.*?)```")
                .matcher(page)
                .results()
                .filter(block ->
                        !block.group(1).contains("player") && !block.group(1).contains("frog"))
                .forEach(block -> game.write(block.group(1), block.group(2)));
    }

    private String block(String start) {
        String rest = page.substring(page.indexOf(start) + start.length());
        return rest.substring(0, rest.indexOf("```"));
    }

    private void open(String settings, String actor) {
        game.write("game.toml", settings);
        game.write("assets/actors/hound.toml", actor);
        game.open(game.folder());
    }

    @Test
    void aPhaseChangesThePaletteAndADroppedItemLooksLikeItself() {
        open("bundles = ['weapons']", """
                sheet = "knight"
                health = 4
                drops = "apple"
                palette = "calm"
                states.sit.move = "wait"
                phases.cross = { when = "below 3", palette = "red" }
                phases.weary = { when = "below 2" }
                """);
        game.level(yard(100).point("hound", 300, FLOOR));

        assertThat(game.run("wait 2", "get hound.sprite.palette")).isEqualTo("calm");
        assertThat(game.run("set hound.health 1", "wait 4", "get hound.behaviour.phase hound.sprite.palette"))
                .isEqualTo("weary red");
        assertThat(game.run("set hound.health 0", "wait 2", "get loot.sprite.sheet loot.sprite.animation"))
                .isEqualTo("items apple");
    }

    @Test
    void guardsAndCharactersCanBeSmall() {
        open("bundles = ['stealth', 'ui']", "");
        game.level(yard(100)
                .point("guard", 600, FLOOR)
                .with("height", 22)
                .box("character", 300, FLOOR - 14, 16, 14)
                .with("text", "Hello"));

        assertThat(game.run("wait 2", "get guard.body.halfHeight character.body.halfHeight"))
                .isEqualTo("11 7");
    }

    @Test
    void theDocsEnemiesFightAndTheBossHasASecondPhase() {
        open("bundles = ['weapons']", "");
        game.level(yard(100).point("ogre", 190, FLOOR));
        assertThat(game.run("wait 180", "get ogre.body.halfHeight ogre.health player.health"))
                .isEqualTo("25 8 2");

        game.level(yard(100).point("imp", 220, FLOOR).with("facing", "left"));
        game.run(
                "wait 75",
                "expect imp.missiles == 1",
                "set imp.health 1",
                "wait 30",
                "expect imp.behaviour.state == run");

        game.level(yard(100).point("warlord", 400, FLOOR));
        game.run("wait 5", "set warlord.health 9", "wait 5", "expect warlord.grounded == false");
        assertThat(game.engine().game().checkAssets()).isEmpty();
        assertThat(RandomPlay.troubles(game)).isEmpty();
    }

    @Test
    void withNoWeaponsTheEnemiesStillMoveAndHurtToTouch() {
        open("bundles = ['enemies']", "");
        game.level(yard(100).point("bat", 180, FLOOR - 30).point("boss", 260, FLOOR));

        game.run("wait 130", "expect player.health == 2", "expect boss.x < 220");

        assertThat(RandomPlay.troubles(game)).isEmpty();
    }

    @Test
    void theDocsWordsMakeAFrogHopAndItsPatchShrinksThePlayer() {
        open("", "");
        game.swap(new TestBundle("pond")
                .registering(block("```java"))
                .asset("actors/frog.toml", block("# assets/actors/frog.toml"))
                .asset("actors/player.patch.toml", block("# assets/actors/player.patch.toml")));
        game.level(yard(100).point("frog", 300, FLOOR));

        assertThat(game.run("wait 40", "get frog.grounded frog.weight.gravity player.body.halfHeight player.health"))
                .isEqualTo("false 0.1 10 5");
    }

    @ParameterizedTest
    @CsvSource({"'', true", "'disabled = [\"paths\"]', false"})
    void aChaseLeapsAWallIfThereArePathsAndStopsAtItIfNot(String settings, boolean arrives) {
        open(settings, "speed = 1.5\nstates.hunt = { move = 'chase', go.sit = 'near 20' }\nstates.sit.move = 'wait'");
        game.level(yard(100).solid(200, FLOOR - 24, 16, 24).point("hound", 300, FLOOR));

        game.run("wait 240");

        assertThat(game.text("hound.behaviour.state")).isEqualTo(arrives ? "sit" : "hunt");
        assertThat(game.number("hound.x")).isBetween(arrives ? 100.0 : 224.0, arrives ? 120.0 : 228.0);
    }

    @Test
    void fromAboveAChaseGoesRoundAWallOnAFootprint() {
        open("providers.movement = 'overhead'", "size = [18, 40]\nspeed = 2\nstates.hunt.move = 'chase'");
        game.level(new TestLevel(40, 30)
                .solid(200, 60, 16, 120)
                .point("player", 100, 120)
                .point("hound", 300, 120));

        game.run("wait 240", "expect hound.x < 110", "expect hound.body.halfHeight == 4");
        game.run("use arcade", "wait 1", "expect hound.body.halfHeight == 20");
    }

    @Test
    void eyesNeedLightAndEarsHearFurther() {
        open("", """
                size = [16, 40]
                facing = "left"
                eyes = "guard"
                ears = 3
                states.watch = { move = "wait", go.seen = "sees", go.heard = "hears" }
                states.seen.move = "wait"
                states.heard.move = "wait"
                """);
        game.level(yard(100).point("hound", 160, FLOOR));
        game.run("wait 5", "expect hound.behaviour.state == seen");

        game.level(yard(100).point("hound", 160, FLOOR));
        game.run("set hound.threshold 999", "wait 5", "expect hound.behaviour.state == watch");

        game.level(yard(100).point("hound", 300, FLOOR).with("facing", "right"));
        game.run("hold attack 30", "expect hound.behaviour.state == heard");
    }

    @Test
    void aWeaponADropOrAConeThatIsNotThereIsReported() {
        game.write("assets/actors/a.toml", "drops = 'hart'");
        game.write("assets/actors/b.toml", "eyes = 'gard'");
        open("", "states.hit = { move = 'attack', weapon = 'spaer' }");
        game.level(yard(100));

        assertThat(String.join("\n", game.engine().game().checkAssets()))
                .contains(
                        "a.toml: drops: it is \"hart\"",
                        "b.toml: eyes: ",
                        "hound.toml: states.hit.weapon: it is \"spaer\"");
    }

    @Test
    void aTeamMateIsSparedAndThePlayersFileChoosesTheWeapons() {
        game.write("assets/actors/player.patch.toml", "weapon = 'sword'\nsubWeapon = 'none'");
        open("tunables.basics.health = 6", "size = [16, 40]\nteam = 'player'\nhealth = 3");
        game.level(yard(100)
                .point("hound", 125, FLOOR)
                .named("friend")
                .point("hound", 125, FLOOR)
                .named("foe")
                .with("team", "wolves"));

        assertThat(game.run("hold attack 20", "get friend.health foe.health player.weapon player.health"))
                .isEqualTo("3 2 sword 6");
    }
}
