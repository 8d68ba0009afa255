package dev.hotcart.benchmarks;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;

/** Games of many actors under every shipped bundle. */
final class Crowds {
    private static final int ROOM_WIDTH = 320;
    private static final int ROOM_HEIGHT = 96;
    private static final int WALL = 16;

    /** The actors of each room: bodies, guards, hitboxes and lights. */
    private static final List<String> CAST =
            List.of("walker", "guard", "light", "walker", "blade", "walker", "guard", "light", "blade", "walker");

    /** What a bundle registers to give the level its hitboxes. */
    static final String BLADE = """
            registry.kind("blade", (world, spawn) -> {
                world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), 12, 12));
                world.add(spawn.entity(), new Hitbox());
            });
            """;

    private Crowds() {}

    static TestGame of(int actors) {
        TestGame game = Checkout.sandbox();
        game.swap(new TestBundle("blades").registering(BLADE));
        game.level(level(actors));
        return game;
    }

    /** A grid of closed rooms with ten actors in each, and a last one for the player. */
    static TestLevel level(int actors) {
        int rooms = actors / CAST.size();
        int across = (int) Math.ceil(Math.sqrt(rooms));
        TestLevel level = new TestLevel(across * ROOM_WIDTH / 16, (rooms / across + 2) * ROOM_HEIGHT / 16)
                .property("ambient", 40);
        for (int room = 0; room <= rooms; room++) {
            int left = room % across * ROOM_WIDTH;
            int floor = (room / across + 1) * ROOM_HEIGHT - WALL;
            level.solid(left, floor, ROOM_WIDTH, WALL);
            level.solid(left, floor + WALL - ROOM_HEIGHT, WALL, ROOM_HEIGHT)
                    .solid(left + ROOM_WIDTH - WALL, floor + WALL - ROOM_HEIGHT, WALL, ROOM_HEIGHT);
            List<String> cast = room == rooms ? List.of("player") : CAST;
            for (int i = 0; i < cast.size(); i++) {
                level.point(cast.get(i), left + 40 + 26 * i, floor);
            }
        }
        return level;
    }
}
