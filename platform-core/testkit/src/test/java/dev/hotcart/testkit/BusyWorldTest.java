package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The core makes faster code for systems and data that are used a great deal. It must change nothing else. */
class BusyWorldTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private Path jar;

    @BeforeEach
    void fillTheWorld() {
        jar = game.swap(new TestBundle("motes").declaring("""
                public enum Side { LEFT, RIGHT }
                public record Spot(float x, Side side) {}
                public static final class Mote {
                    public boolean lit; public byte b; public short s; public char c; public int age; public long l;
                    public float f; @Finite public double d; public String name = "mote"; public Side side = Side.LEFT;
                    public Spot spot; public int[] marks = {1, -2};
                }
                """).registering("""
                registry.component(Mote.class);
                registry.kind("mote", (world, spawn) -> world.add(spawn.entity(), new Mote()));
                registry.system("age", Phase.MOVE, Mote.class, (world, entity, mote) -> {
                    int age = ++mote.age;
                    mote.lit = age % 7 == 4; mote.b = (byte) -age; mote.s = (short) -age; mote.c = (char) -age;
                    mote.l = -age * 10_000_000_000L; mote.f = age / 3f; mote.d = age / 7.0;
                    mote.d = mote.name.equals("lost") ? Double.NaN : mote.d;
                    mote.side = Side.values()[age % 2];
                    mote.spot = age % 120 == 0 ? null : new Spot(age, mote.side);
                });
                """));
        TestLevel level = new TestLevel(9, 9);
        for (int i = 0; i < 4_001; i++) {
            // Objects that nothing spawns break the motes into runs.
            level.point(i % 100 == 50 ? "" : "mote", 0, 0).named("m" + i);
        }
        game.level(level);
    }

    @Test
    void aKeyframeThatTheFasterCodeWroteHoldsEveryKindOfField() {
        String early = game.run("wait 60", "inspect m0", "inspect m4000");
        String hash = game.hash();

        game.run("wait 1000", "expect m4000.mote.age == 1060", "rewind 1000", "replay 1", "rewind 1");
        assertThat(game.hash()).isEqualTo(hash);
        assertThat(game.run("inspect m0", "inspect m4000")).isEqualTo(early);

        assertThat(game.run("wait 900", "rewind 60", "get m51.mote.lit m51.mote.b m51.mote.c m51.mote.l m51.mote.f"))
                .isEqualTo("true 124 64636 -9000000000000 300");
    }

    @Test
    void theFasterCheckFindsABadValue() {
        game.audit(false).run("wait 30", "set m4000.mote.name lost");

        assertThat(game.failure("wait 1")).contains("motes", "NaN", "m4000.motes:mote.d");
    }

    @Test
    void theFasterReaderGivesBackEveryKindOfField() {
        game.audit(false).run("wait 61");
        String hash = game.hash();

        for (int i = 0; i < 15; i++) {
            assertThat(game.run("wait 1", "rewind 1", "hash")).isEqualTo(hash);
        }
    }

    @Test
    void theFasterCodeGoesWithItsBundle() {
        game.run("wait 1000");

        game.swap(jar);

        assertThat(game.run("leaks")).isEmpty();
    }
}
