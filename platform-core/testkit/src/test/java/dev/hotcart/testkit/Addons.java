package dev.hotcart.testkit;

/** The small bundles that the core's tests are played with. */
final class Addons {
    private Addons() {}

    /** A kind {@code ball} that rolls while {@code go} is held, and draws on the world's random numbers. */
    static TestBundle ball() {
        return ball("ball.x += speed.getAsDouble();");
    }

    /** @param roll the statement that moves the ball, which is on line 7 of its source */
    static TestBundle ball(String roll) {
        return new TestBundle("rolling")
                .declaring("public static final class Ball { public double x; public double luck; }")
                .registering("""
                        var speed = registry.tunable("speed", 1.0, 0, 100, "Pixels a tick");
                        registry.action("go", Button.SPACE);
                        registry.component(Ball.class);
                        registry.kind("ball", (world, spawn) -> world.add(spawn.entity(), new Ball()).x = spawn.x());
                        registry.ability("roll").system("roll", Phase.MOVE, Ball.class, (world, entity, ball) -> {
                            if (world.held("go")) { %s }
                            ball.luck = world.random();
                        });
                        registry.alias("x", Ball.class, "x");
                        """.formatted(roll));
    }

    /** A world singleton {@code box} with these fields. */
    static TestBundle box(String fields) {
        return new TestBundle("boxes")
                .declaring("public static final class Box { " + fields + " }")
                .registering("var box = registry.singleton(Box.class, Scope.WORLD);\n");
    }

    static TestLevel oneBall() {
        return new TestLevel(10, 10).point("ball", 0, 0);
    }

    /** A bundle that ranks as one of Hotcart's own. */
    static TestBundle shipped(String name) {
        return new TestBundle(name)
                .header("Bundle-SymbolicName", "dev.hotcart." + name)
                .header("Hotcart-Domain", "testing");
    }

    /** A bundle that ranks as the game's own code. */
    static TestBundle ofGame(String name) {
        return new TestBundle(name).header("Hotcart-Game", "true");
    }
}
