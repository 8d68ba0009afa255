package dev.hotcart.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.game.AssetReview;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ScenesTest {
    private static final String SHOP = """
            speaker = "Mara"
            steps = [
              { if = "not met", then = ["Welcome.", { set = "met" }], else = "You again." },
              { goto = "shop" },
            ]
            shop = [
              { choice = "Well?", options = [
                { text = "An apple", id = "apple", then = { give = "apple", for = "3 shells", else = "No deal." } },
                { text = "The secret", if = "gems >= 2 and not has key", then = { give = "key" } },
                { text = "Bye", goto = "end" },
              ] },
              { set = "rounds", add = 1, goto = "shop" },
            ]
            """;
    private static final String CUTSCENE = """
            steps = [
              { fade = "out", ticks = 10 }, { fade = "in", ticks = 10, meanwhile = true },
              "Look.",
              { camera = "gate", ticks = 20 }, { activate = "gate" }, { sound = "switch" }, { wait = 5 },
              { camera = "player", ticks = 20 },
              { walk = "Player", to = "mark", speed = 4 },
              { give = "2 apple" }, { set = "seen", to = 7 },
              { choice = "Again?", options = ["No"] },
            ]
            """;

    @RegisterExtension
    final TestGame game = new TestGame();

    private static TestLevel yard() {
        return Stage.floor()
                .point("door", 100, 192)
                .named("gate")
                .point("", 300, 192)
                .named("mark");
    }

    @Test
    void useChangesProvidersAndAShopCanSellALife() {
        Stage.open(game, Stage.floor(), "steps = [{ use = 'quill' }, { give = '2 lives' }]");
        for (String pen : List.of("biro", "quill")) {
            game.swap(new TestBundle(pen).registering("registry.fill(\"pen\");"));
        }

        game.run("scene tale", "wait 5", "expect player.lives == 5");

        assertThat(List.of(game.status("biro"), game.status("quill"))).containsExactly("standby", "active");
        Stage.edit(game, "steps = [{ use = ['biro', 'quil'] }]");
        assertThat(game.failure("scene tale", "wait 5")).contains("steps[0].use", "\"quil\" is no installed provider");
    }

    @Test
    void aShopIsPlayedWithActionsAndRemembersItsCustomer() {
        Stage.open(game, Stage.floor(), SHOP);
        game.run("set player.shells 4", "scene tale");
        assertThat(game.run("get scene.name speech.speaker speech.text flags.met"))
                .isEqualTo("tale Mara Welcome. 0");

        Stage.press(game, "confirm", "interact");
        assertThat(game.run("get player.shells player.items flags.met flags.rounds"))
                .isEqualTo("1 apple:1 1 1");
        Stage.press(game, "confirm");
        assertThat(game.run("get speech.text player.shells player.items")).isEqualTo("No deal. 1 apple:1");
        Stage.press(game, "confirm", "up", "confirm");
        assertThat(game.run("get scene.name speech.open flags.rounds")).isEqualTo("none false 2");

        assertThat(game.run("scene tale", "get speech.text")).isEqualTo("You again.");
    }

    @Test
    void nobodyPaysForWhatDoesNotFitAndAnOptionFollowsItsTest() {
        Stage.open(game, Stage.floor(), SHOP);
        game.run("set player.shells 9", "give apple 5", "scene tale", "answer", "answer apple");
        assertThat(game.run("get speech.text player.shells")).isEqualTo("No deal. 9");
        assertThat(game.failure("answer", "answer 'The secret'")).contains("answer one of apple, Bye");

        game.run("set flags.gems 2", "answer 'The secret'");
        assertThat(game.run("get player.items speech.options.1.id")).isEqualTo("apple:5,key:1 Bye");
    }

    @Test
    void takingIsWholeOrNothingAndAGiftIsWhatFits() {
        Stage.open(game, Stage.floor(), """
                [[steps]]
                give = "9 apple"
                else = { set = "full" }
                [[steps]]
                take = "6 Apple"
                then = { set = "wrong" }
                [[steps]]
                take = "2 apple"
                """);
        assertThat(game.run("scene tale", "get player.items flags.full flags.wrong"))
                .isEqualTo("apple:3 1 0");
    }

    @Test
    void skippingHasEveryEffectOfWatchingAndStopsAtAChoice() {
        String look = "get player.x player.y player.items gate.active flags.seen fade.opacity speech.text";
        Stage.open(game, yard(), CUTSCENE);
        game.run("scene tale", "wait 10", "expect fade.opacity == 1", "wait 15");
        Stage.press(game, "confirm");
        String watched = game.run("wait 130", look);
        assertThat(watched).isEqualTo("300 172 apple:2 true 7 0 Again?");

        game.open(game.folder());
        game.run("scene tale", "wait 3");
        Stage.press(game, "back", "back");
        assertThat(game.run(look)).isEqualTo(watched);
    }

    @Test
    void aSceneCanForbidSkipping() {
        Stage.open(game, Stage.floor(), "skippable = false\nsteps = ['Listen.']");
        game.run("scene tale");
        Stage.press(game, "back");
        game.run("expect speech.text == Listen.");
    }

    @Test
    void aSaveARewindAndASwapAtAnyMomentEndTheSame() {
        Stage.open(game, yard(), CUTSCENE.replace("\"Look.\",", ""));
        String end = game.run("scene tale", "wait 140", "hash");
        for (int left : new int[] {135, 120, 100, 75, 40}) {
            game.run("rewind " + left, "save middle.save");
            game.swap(game.jar("scenes"));
            assertThat(game.run("wait " + left, "hash"))
                    .as("rewound by " + left)
                    .isEqualTo(end);
        }
        game.open(game.folder());
        assertThat(game.run("load middle.save", "expect scene.playing == true", "wait 40", "hash"))
                .isEqualTo(end);
    }

    @Test
    void theCameraGoesToWhatIsShownAndComesBack() {
        Stage.open(game, Stage.floor().point("", 700, 100).named("tower"), "steps = [{ camera = 'tower' }, 'See?']");
        RecordingCanvas canvas = new RecordingCanvas(384, 216);
        game.run("scene tale", "wait 50");
        game.draw(canvas, 1);
        assertThat(canvas.cameraLeft() + canvas.width() / 2).isEqualTo(700);
        assertThat(canvas.onScreen()).anyMatch(mark -> mark.words().equals("See?"));

        game.run("answer", "wait 60");
        game.draw(canvas, 1);
        assertThat(canvas.cameraLeft()).isZero();
    }

    @Test
    void aPictureLeftDarkClearsWhenTheSceneEnds() {
        Stage.open(game, Stage.floor(), "steps = [{ fade = 'out', ticks = 0 }, 'Night.']");
        game.run("scene tale", "expect fade.opacity == 1", "answer", "wait 30", "expect fade.opacity == 0");
    }

    @Test
    void anEditKeepsThePlaceAndGivesNothingTwice() {
        Stage.open(game, Stage.floor(), "steps = [{ give = 'apple' }, 'One.', 'Two.']");
        game.run("scene tale", "wait 2");

        Stage.edit(game, "steps = ['New.', { give = 'apple' }, 'One.', 'Two.']");
        assertThat(game.run("wait 1", "get speech.text player.items")).isEqualTo("One. apple:1");
        Stage.edit(game, "steps = ['New.', { give = 'apple' }, 'Uno.', { sya = 'Two.' }]");
        assertThat(game.run("wait 1", "get speech.text")).isEqualTo("Uno.");
        assertThat(game.log()).anyMatch(line -> line.contains("steps[3].sya") && line.contains("mean \"say\""));
        Stage.edit(game, "steps = [");
        assertThat(game.run("wait 1", "get speech.text")).isEqualTo("Uno.");
        Stage.edit(game, "steps = []");
        assertThat(game.run("wait 1", "get scene.name speech.open player.items"))
                .isEqualTo("none false apple:1");
    }

    @Test
    void anEndlessLoopAndAMissingObjectAreReportedAndLetThePlayerGo() {
        Stage.open(game, yard(), "steps = [{ activate = 'gaet' }, { goto = 'round' }]\nround = [{ goto = 'round' }]");
        game.run("scene tale", "expect scene.playing == false");
        assertThat(game.log())
                .anyMatch(line -> line.contains("steps[0].activate") && line.contains("did you mean \"gate\""))
                .anyMatch(line -> line.contains("round[0]: the scene goes round for ever"));
    }

    @Test
    void skippingALoopThatWaitsGoesOnWhenItsFlagIsSet() {
        Stage.open(game, yard(), "steps = [{ wait = 600 }, { if = 'not ready', goto = 'steps' }, { set = 'done' }]");
        game.run("scene tale", "skip-scene", "wait 3", "expect flags.done == 0");
        game.run("set flags.ready 1", "wait 1", "expect flags.done == 1");
    }

    @Test
    void eachMistakeIsToldWithItsFileKeyAndCause() {
        Stage.open(game, Stage.floor(), "steps = []");
        """
        step = ['Hi']|steps: a scene begins with this list
        speker = 'A'~steps = []|speker: there is no such setting
        steps = [{ goto = 'shpo' }]~shop = []|steps[0].goto: there is no part "shpo"; use one of steps, shop, end
        steps = [{ if = 'gems => 3', then = 'A' }]|steps[0].if: "gems => 3" is no test
        steps = [{ if = 'has 2 apples', then = 'A' }]|steps[0].if: there is no item "apples"; did you mean "apple"?
        steps = [{ give = '0 apple' }]|steps[0].give: "0 apple" must be a name, or a count
        steps = [{ wait = 1.5 }]|steps[0].wait: it is "1.5", but must be a whole number
        steps = [{ wait = 1, fade = 'in' }]|steps[0].fade: a step does one thing
        steps = [{ fade = 'up' }]|steps[0].fade: it is "up", but must be out or in
        steps = [{ walk = 'player' }]|steps[0].walk: say where
        steps = [{ camera = 'a', tick = 3 }]|steps[0].tick: there is no such setting
        steps = [{ set = 'met = 1' }]|steps[0].set: "met = 1" cannot name a flag
        steps = [{ choice = 'A' }]|steps[0].options: a choice needs some
        steps = [{ if = 'met' }]|steps[0]: this step does nothing
        steps = [{ teleport = 'a' }]|steps[0].teleport: no running bundle has this step
        """.lines().forEach(row -> {
            String[] cells = row.split("\\|", -1);
            // A file that has once been good would stand in for a later mistake, so each has a name of its own.
            String file = "case" + row.hashCode() + ".toml";
            game.write("assets/scenes/" + file, cells[0].replace('~', '\n'));
            Stage.edit(game, "steps = []");
            assertThat(game.engine().game().checkAssets()).anyMatch(cause -> cause.contains(file + ": " + cells[1]));
        });
        assertThat(game.failure("scene tael")).contains("did you mean \"tale\"");
    }

    @Test
    void checkNamesAFlagThatLooksMisspelt() {
        Stage.open(game, Stage.floor(), "steps = [{ set = 'bridge' }, { if = 'brigde or storm', then = 'A' }]");
        assertThat(AssetReview.of(game.engine().game()).stream().filter(line -> line.contains("flag")))
                .singleElement()
                .asString()
                .contains("steps[1].if: no scene sets the flag \"brigde\"; did you mean \"bridge\"?");
    }

    private static TestBundle counting(String name, int factor) {
        return new TestBundle(name).registering("""
                SceneStep.define(registry, "count", List.of(), (world, value, data) -> value.within(1, 9).integer(),
                        (world, step, ticks) -> {
                            world.singleton(Flags.class).add("counted", %d);
                            return step.ticks + 1 < ticks ? SceneStep.Outcome.GOING : SceneStep.Outcome.DONE;
                        });
                """.formatted(factor));
    }

    @Test
    void addOnsHaveWordsOfTheirOwnWhichAreChecked() {
        Stage.open(game, Stage.floor(), "steps = [{ count = 3 }]");
        game.swap(counting("alice", 1));
        game.run("scene tale", "wait 5", "expect flags.counted == 3");
        Stage.edit(game, "steps = [{ count = 10 }]");
        assertThat(game.failure("scene tale")).contains("steps[0].count: it is 10, but must be from 1 to 9");

        game.swap(counting("bob", 100));
        assertThat(game.failure("scene tale")).contains("write \"alice:count\" or \"bob:count\"");
        Stage.edit(game, "steps = [{ 'bob:count' = 9 }, 'After.']");
        game.run("scene tale", "wait 1", "eject bob", "wait 1");
        assertThat(game.run("get flags.counted speech.text")).isEqualTo("203 After.");
    }

    @Test
    void codeStartsScenesInTurnAndIsToldWhatWasChosen() {
        Stage.open(
                game,
                Stage.floor(),
                "steps = ['Hi.', { choice = 'Tea?', options = ['No', { text = 'Yes', id = 'tea' }] }]");
        game.swap(new TestBundle("story")
                .asset("scenes/after.toml", "steps = ['Later.']")
                .declaring("public static final class Notes { public String text = \"\"; }")
                .registering("""
                        registry.singleton(Notes.class, Scope.WORLD);
                        registry.edit("tell", (world, call) -> List.of("tale", "tale", "after")
                                .forEach(name -> world.emit(new StartScene(name, Player.in(world)))));
                        registry.on("note", DialogueClosed.class, (world, closed) -> world.singleton(Notes.class).text +=
                                world.nameOf(closed.listener()) + ":" + closed.text() + closed.choice() + " ");
                        registry.on("noteEnd", SceneEnded.class, (world, ended) -> world.singleton(Notes.class).text += "| ");
                        """));
        game.run("tell", "wait 1");
        Stage.press(game, "confirm", "down", "confirm", "confirm");
        assertThat(game.text("notes.text").strip()).isEqualTo("player:Hi. player:Tea?tea | player:Later. |");
    }

    @Test
    void aSceneIsAboutThePlayerWhoTouchedIt() {
        Stage.open(
                game,
                Stage.floor()
                        .named("one")
                        .point("player", 400, 192)
                        .named("two")
                        .box("scene", 380, 150, 40, 42)
                        .with("scene", "tale"),
                "steps = [{ give = 'key' }, 'Yours.']");
        assertThat(game.run("wait 2", "get one.items two.items scene.subject")).isEqualTo("none key:1 two");
    }

    @Test
    void anAbilityIsGrantedAndRevokedAndAnUnknownOneIsAMistake() {
        Stage.open(game, Stage.floor(), "steps = [{ if = 'can hum', revoke = 'hum', else = { grant = 'hum' } }]");
        game.swap(new TestBundle("choir").registering("""
                registry.optionalAbility("hum").system("hum", Phase.THINK, Player.class,
                        (world, entity, player) -> world.singleton(Flags.class).add("notes", 1));
                """));
        game.run("wait 3", "scene tale", "wait 5", "scene tale", "wait 7", "expect flags.notes == 5");

        Stage.edit(game, "steps = [{ grant = 'hmu' }, { if = 'not can hmu', then = 'A' }]");
        assertThat(game.engine().game().checkAssets())
                .anyMatch(cause -> cause.contains("steps[0].grant") && cause.contains("hum"))
                .anyMatch(cause -> cause.contains("steps[1].if") && cause.contains("hum"));
    }

    @Test
    void playersAreSafeUntilItEnds() {
        Stage.open(game, Stage.floor().point("spikes", 40, 192), "steps = ['Ouch?']");
        String health = game.text("player.health");
        game.run("scene tale", "wait 20", "expect player.health == " + health, "expect player.claimedBy == scene");
        game.run("answer", "wait 2", "expect player.health < " + health);
    }
}
