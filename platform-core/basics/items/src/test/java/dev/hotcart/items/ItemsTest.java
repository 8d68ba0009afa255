package dev.hotcart.items;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** With basics alone nothing moves the player, so these tests put them where they are needed. */
class ItemsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private static TestLevel room() {
        return new TestLevel(40, 13).solid(0, 192, 640, 16).point("player", 20, 192);
    }

    private void goTo(int x) {
        game.run("set player.x " + x, "wait 2");
    }

    private void press(String action) {
        game.run("hold " + action + " 1", "wait 1");
    }

    @Test
    void touchingItemsStacksThemAndLeavesWhatDoesNotFit() {
        game.level(room().point("item", 100, 192)
                .named("spare")
                .point("item", 200, 192)
                .named("basket")
                .with("item", " Apple ")
                .with("count", 7));
        assertThat(game.text("player.items")).isEqualTo("none");
        goTo(100);
        goTo(200);
        assertThat(game.run("get player.items player.inHand spare.complete basket.complete basket.pickUp.count"))
                .isEqualTo("key:1,apple:5 apple true false 2");
    }

    @Test
    void aManualItemWaitsToBeTakenAndAHiddenOneToBeRevealed() {
        game.level(room().point("item", 100, 192)
                .with("manual", true)
                .point("item", 100, 192)
                .with("hidden", true));
        goTo(100);
        assertThat(game.run("get player.items player.prompt")).isEqualTo("none Take");
        press("interact");
        assertThat(game.run("get player.items player.prompt")).isEqualTo("key:1 none");
    }

    @Test
    void anAppleHealsAndIsKeptBySomeoneWhoIsWell() {
        game.level(room());
        game.run("give apple 2", "wait 1", "use-item apple");
        assertThat(game.text("player.items")).isEqualTo("apple:2");
        game.run("set player.health 1", "use-item apple");
        press("item");
        assertThat(game.run("get player.health player.items player.inHand")).isEqualTo("3 none ");
    }

    @Test
    void theHandGoesRoundTheUsableItemsAndAnAddOnGivesOneItsUse() {
        game.write("assets/items/feather.toml", "\uFEFFtitle = \"Plume légère\"\r\nusable = true\r\n");
        game.write("game.toml", "");
        game.open(game.folder());
        game.swap(new TestBundle("feather").registering("""
                registry.link("float", dev.hotcart.basics.api.item.ItemUse.class, (world, use, next) -> {
                    use.consumed = use.item.equals("feather");
                });
                """));
        game.level(room());
        game.run("give apple", "give key", "give feather 2", "wait 1");
        press("nextItem");
        press("item");
        assertThat(game.run("get player.inHand player.items")).isEqualTo("feather apple:1,key:1,feather:1");
        press("nextItem");
        assertThat(game.text("player.inHand")).isEqualTo("apple");
    }

    @Test
    void theInventoryGoesThroughAnExitASwapAndASave() {
        game.write("next.tmx", room().point("shell", 300, 100).named("landmark").xml());
        game.level(room().point("exit", 100, 192).with("level", "next.tmx"));
        game.run("give key 2");
        goTo(100);
        game.swap(game.jar("items"));
        game.run("save kept.save", "give apple", "load kept.save");
        assertThat(game.run("get landmark.x player.items")).isEqualTo("300 key:2");
    }

    @Test
    void aManualDoorOpensAndCloses() {
        game.level(room().point("door", 100, 192).named("door").with("manual", true));
        goTo(80);
        assertThat(game.run("get player.prompt", "hold interact 30", "get player.prompt door.solid.enabled"))
                .isEqualTo("Open\nClose false");
        game.run("wait 1", "hold interact 30");
        assertThat(game.run("get player.prompt door.animation")).isEqualTo("Open closed");
    }

    @Test
    void aLockedDoorYieldsOnlyToItsKeyAndUsesItUp() {
        game.level(room().point("door", 100, 192)
                .named("door")
                .with("key", "silver-key")
                .point("switch", 20, 180)
                .with("targets", "door"));
        press("interact");
        game.run("give key");
        goTo(80);
        game.run("hold interact 30", "use-item key");
        assertThat(game.run("get player.prompt door.locked door.animation")).isEqualTo("Locked true closed");

        assertThat(game.run("give silver-key", "wait 1", "get player.prompt")).isEqualTo("Unlock");
        game.run("hold interact 30");
        assertThat(game.run("get player.items door.locked door.animation")).isEqualTo("key:1 false open");
    }

    @Test
    void aKeyIsAlsoTurnedFromTheInventory() {
        game.level(room().point("door", 40, 192).named("door").with("key", "key"));
        assertThat(game.run("give key", "use-item key", "wait 30", "get player.items door.animation"))
                .isEqualTo("none open");
    }

    @Test
    void twoSwitchesThatTargetEachOtherWorkTheirDoorsOnce() {
        game.level(room().point("switch", 20, 180)
                .named("near")
                .with("targets", "far , left,right")
                .point("switch", 500, 180)
                .named("far")
                .with("targets", "near")
                .point("door", 200, 192)
                .named("left")
                .with("toggles", true)
                .point("door", 300, 192)
                .named("right"));
        game.run("hold interact 30");
        assertThat(game.run("get near.animation far.animation left.animation right.animation"))
                .isEqualTo("off off open open");
    }

    @Test
    void theNearestThingIsUsedAndNothingThroughAWall() {
        game.level(room().solid(110, 100, 2, 92)
                .point("switch", 124, 180)
                .point("switch", 310, 180)
                .named("near")
                .with("once", true)
                .point("switch", 280, 180)
                .named("far"));
        goTo(100);
        assertThat(game.text("player.prompt")).isEqualTo("none");
        goTo(300);
        press("interact");
        assertThat(game.run("get near.complete far.complete")).isEqualTo("true false");
        press("interact");
        assertThat(game.run("get near.animation far.complete")).isEqualTo("off true");
    }

    @Test
    void thePromptShowsTheBoundButtonAndTheHudWhatIsCarried() {
        game.level(room().point("door", 40, 192).with("manual", true));
        game.run("give key 7", "bind interact g", "wait 1");
        RecordingCanvas canvas = new RecordingCanvas(384, 216);
        game.draw(canvas, 1);
        assertThat(canvas.marks()).extracting(RecordingCanvas.Mark::words).contains("G", "Open", "7");
    }

    @Test
    void mistakesAreNamed() {
        game.write("assets/items/brick.toml", "stack = 0");
        game.write("game.toml", "");
        game.open(game.folder());
        game.level(room().point("item", 100, 192)
                .with("item", "aple")
                .point("door", 200, 192)
                .with("key", "kye")
                .point("switch", 300, 192)
                .with("targets", "lamp"));
        assertThat(String.join("\n", game.log())).contains("items/aple.toml", "\"kye\"", "named \"lamp\"");
        assertThat(game.failure("give brick")).contains("brick.toml", "stack", "from 1");
        assertThat(game.failure("give ../key")).contains("cannot name an item");
        assertThat(game.failure("give key 10")).contains("room for 9");
        assertThat(game.failure("use-item key")).contains("carries no \"key\"");
    }
}
