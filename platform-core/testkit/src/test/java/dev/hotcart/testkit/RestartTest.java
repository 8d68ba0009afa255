package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.game.Reloads;
import dev.hotcart.runtime.text.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RestartTest {
    private static final TestBundle PURSES =
            new TestBundle("purses").declaring("""
            public static final class Purse { public int coins; public List<String> keys = new ArrayList<>(); }
            public static final class Story { public int chapter; }
            public static final class Room { public String entrance = ""; public double luck; }
            """).registering("""
            registry.component(Purse.class).kept();
            registry.singleton(Story.class, Scope.WORLD).kept();
            registry.singleton(Room.class, Scope.WORLD);
            registry.kind("hero", (world, spawn) -> world.add(spawn.entity(), new Purse())).controlled();
            registry.on("enter", LevelStarted.class, (world, started) -> {
                world.singleton(Room.class).entrance = started.entrance();
                world.singleton(Room.class).luck = world.random();
                world.singleton(Story.class).chapter++;
            });
            registry.system("earn", Phase.THINK, Purse.class, (world, entity, purse) -> {
                purse.coins++;
                purse.keys.add("key" + world.random());
            });
            registry.edit("leave", (world, call) -> world.travel("two.tmx", "west", world.store(Purse.class).entity(0)));
            registry.edit("again", (world, call) -> world.restart());
            """);

    private static final String LOOK = "get hero.purse.coins hero.purse.keys story.chapter room.entrance room.luck";

    @RegisterExtension
    final TestGame game = new TestGame();

    private Path jar;
    private String onArrival;

    @BeforeEach
    void arriveInTheSecondLevelAndPlayOn() {
        jar = game.swap(PURSES);
        game.write("one.tmx", new TestLevel(10, 10).point("hero", 0, 0).xml());
        game.write(
                "two.tmx",
                new TestLevel(10, 10).point("rock", 0, 0).point("hero", 9, 9).xml());
        onArrival = game.run("level one.tmx", "wait 3", "leave", LOOK);
        game.run("wait 5", "set story.chapter 9");
    }

    @Test
    void aRestartBringsBackTheLuggageTheKeptSingletonsTheEntranceAndTheLuckOfTheArrival() {
        assertThat(onArrival).startsWith("3 [key").contains(" 2 west ");
        assertThat(game.run("again", LOOK)).isEqualTo(onArrival);
        assertThat(game.run("wait 7", "again", LOOK)).isEqualTo(onArrival);
    }

    @Test
    void theArrivalTravelsInASave() {
        game.run("save slot.save");
        try (TestGame other = TestGame.of(jar)) {
            assertThat(other.run(
                            Words.join(List.of(
                                    "load", game.folder().resolve("slot.save").toString())),
                            "again",
                            LOOK))
                    .isEqualTo(onArrival);
        }
    }

    @Test
    void theArrivalOutlastsAnEjectAndAReloadOfTheLevel() {
        game.run("eject purses", "wait 2");
        game.swap(jar);
        new Reloads(game.engine().game(), List.of())
                .level(TiledMap.read(new FileAsset(game.folder().resolve("two.tmx"))), "hero", Set.of());
        assertThat(game.run("again", LOOK)).isEqualTo(onArrival);
    }

    @Test
    void aRewindPastTheExitRestartsTheEarlierLevel() {
        assertThat(game.run("rewind 6", "again", "get hero.purse.coins story.chapter"))
                .isEqualTo("0 1");
    }
}
