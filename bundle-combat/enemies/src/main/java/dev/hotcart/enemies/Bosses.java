package dev.hotcart.enemies;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Landed;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Soundtrack;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.combat.api.Attack;
import dev.hotcart.combat.api.Hurtbox;
import dev.hotcart.combat.api.Steadfast;
import java.util.List;

/**
 * The boss is a clockwork suit of armour. It takes turns to advance and swing its hammer, to breathe fire along the
 * floor, and to leap. At half health it hurries.
 */
final class Bosses implements EnemyKind {
    private static final Figures FIGURES = new Figures("boss", 32, 60, 24, 176, "hammer");
    private static final String FIRE = "fireball";

    /** What plays while it is awake. */
    private static final Property<String> MUSIC = Property.text("music", "");

    private static final double SPEED = 0.6;
    private static final double LEAP_SPEED = 5;
    private static final double FASTEST_LEAP_ACROSS = 1.5;

    /** In pixels: how near it must be to swing, how far short of a player it lands, and how high it notices one. */
    private static final double SWING_FROM = 60;

    private static final double LANDING_GAP = 48;
    private static final double SIGHT_HEIGHT = 96;

    private static final int REST_TICKS = 48;
    private static final int LONGEST_ADVANCE = 120;
    private static final int CROUCH_TICKS = 24;
    private static final int BAR_SEGMENTS = 12;

    private final GroundWalk legs = new GroundWalk();

    enum Turn {
        HAMMER,
        FIRE,
        LEAP
    }

    /** Where the boss is in its round. */
    static final class BossRound {
        boolean awake;
        Turn turn = Turn.HAMMER;

        /** How long it has spent on this turn. */
        int ticks;
    }

    /** The music of a boss that has its own. */
    static final class BossTheme {
        String music = "";
    }

    Bosses(Registry registry) {
        registry.component(BossTheme.class);
        registry.component(BossRound.class);
        registry.system("bosses", Phase.THINK, BossRound.class, Body.class, this::think);
        registry.on("bossLands", Landed.class, Bosses::land);
        registry.on("bossFalls", Died.class, Bosses::fall);
        registry.on("bossesSleep", Respawned.class, (world, respawned) -> sleepAll(world));
        registry.link("boss", Hud.class, Bosses::show);
        registry.link("bossTheme", Soundtrack.class, Bosses::playTheme);
        registry.want(
                Sheets.tags("boss", "idle", "walk", "attack", "crouch", "jump").forKind("boss"));
        registry.want(Sheets.tags("boss-bar", "full", "empty"));
    }

    @Override
    public Figures figures() {
        return FIGURES;
    }

    @Override
    public List<Property<?>> properties() {
        return List.of(MUSIC);
    }

    @Override
    public void configure(World world, Spawn spawn) {
        if (!spawn.get(MUSIC).isBlank()) {
            world.add(spawn.entity(), new BossTheme()).music = spawn.get(MUSIC).strip();
        }
    }

    @Override
    public void appear(World world, Entity entity) {
        world.add(entity, new BossRound());
        world.add(entity, new Weight());
        world.add(entity, new Steadfast());
        // Its shoulders are wider than the body that walks and hurts.
        Hurtbox hurtbox = world.add(entity, new Hurtbox());
        hurtbox.halfWidth = 20;
        hurtbox.halfHeight = FIGURES.height() / 2.0;
    }

    private void think(World world, Entity entity, BossRound round, Body body) {
        Foe foe = world.get(entity, Foe.class);
        if (!GroundWalk.standBy(world, entity, body)) {
            return;
        }
        Body prey = foe.prey(world, body, SIGHT_HEIGHT);
        if (prey == null) {
            return;
        }
        if (!round.awake) {
            round.awake = true;
            foe.rest = REST_TICKS;
            roar(world, body);
        }
        Health health = world.get(entity, Health.class);
        int haste = 2L * health.points <= health.max ? 2 : 1;
        if (foe.rest > 0) {
            foe.rest -= haste;
            return;
        }
        body.facing = body.facing.towards(prey.x - body.x);
        round.ticks++;
        if (takeTurn(world, entity, round, body, Math.abs(prey.x - body.x), haste)) {
            round.turn = after(round.turn);
            round.ticks = 0;
            foe.rest = REST_TICKS;
        }
    }

    private static void roar(World world, Body body) {
        world.emit(SoundCue.at("roar", body));
        world.emit(new Shake(3, 30));
    }

    /** A player who has lost a life starts the fight again, though the boss keeps its wounds. */
    private static void sleepAll(World world) {
        Store<BossRound> bosses = world.store(BossRound.class);
        for (int i = 0; i < bosses.size(); i++) {
            if (bosses.at(i).awake) {
                world.add(bosses.entity(i), new BossRound());
            }
        }
    }

    private static void playTheme(World world, Soundtrack soundtrack, Link.Next next) {
        Store<BossTheme> themes = world.store(BossTheme.class);
        for (int i = 0; i < themes.size(); i++) {
            BossRound round = world.find(themes.entity(i), BossRound.class);
            if (round != null && round.awake) {
                soundtrack.name = themes.at(i).music;
            }
        }
        next.pass();
    }

    /** Returns whether the turn is over. */
    private boolean takeTurn(World world, Entity entity, BossRound round, Body body, double gap, int haste) {
        return switch (round.turn) {
            case HAMMER -> {
                boolean advancing = gap > SWING_FROM
                        && round.ticks < LONGEST_ADVANCE
                        && legs.walk(world, entity, body, SPEED * haste);
                if (!advancing) {
                    world.emit(new Attack(entity, world.get(entity, Foe.class).weapon));
                }
                yield !advancing;
            }
            case FIRE -> {
                world.emit(new Attack(entity, FIRE));
                yield true;
            }
            case LEAP -> leap(world, entity, round, body, gap);
        };
    }

    private static boolean leap(World world, Entity entity, BossRound round, Body body, double gap) {
        world.get(entity, Sprite.class).resting = round.ticks < CROUCH_TICKS ? "crouch" : "jump";
        if (round.ticks < CROUCH_TICKS) {
            return false;
        }
        double airTicks = 2 * LEAP_SPEED / world.get(entity, Weight.class).gravity;
        double across = Math.min(FASTEST_LEAP_ACROSS, (gap - LANDING_GAP) / airTicks);
        world.emit(Impulse.setY(entity, -LEAP_SPEED));
        world.emit(Impulse.setX(entity, body.facing.sign() * across));
        return true;
    }

    private static Turn after(Turn turn) {
        return switch (turn) {
            case HAMMER -> Turn.FIRE;
            case FIRE -> Turn.LEAP;
            case LEAP -> Turn.HAMMER;
        };
    }

    private static void land(World world, Landed landed) {
        if (world.has(landed.entity(), BossRound.class)) {
            Body body = world.get(landed.entity(), Body.class);
            world.emit(SoundCue.at("slam", body));
            world.emit(new Shake(4, 14));
            world.emit(new Burst("dust", body.left(), body.bottom()));
            world.emit(new Burst("dust", body.right(), body.bottom()));
        }
    }

    private static void fall(World world, Died died) {
        if (world.has(died.entity(), BossRound.class)) {
            Body body = world.get(died.entity(), Body.class);
            world.emit(SoundCue.at("boss-defeat", body));
            world.emit(new Shake(5, 48));
            for (int blast = 1; blast <= 10; blast++) {
                double x = body.left() + 2 * body.halfWidth * world.random();
                double y = body.top() + 2 * body.halfHeight * world.random();
                world.emit(new Burst("puff", x, y), 4 * blast);
                world.emit(new Burst("impact", x, y), 4 * blast);
            }
        }
    }

    /** Shows the first boss that is awake. */
    private static void show(World world, Hud hud, Link.Next next) {
        Store<BossRound> bosses = world.store(BossRound.class);
        for (int i = 0; i < bosses.size(); i++) {
            if (bosses.at(i).awake) {
                Health health = world.get(bosses.entity(i), Health.class);
                double share = Math.min(1, (double) health.points / Math.max(1, health.max));
                hud.gauge("boss", "boss-bar", (int) Math.ceil(share * BAR_SEGMENTS), BAR_SEGMENTS);
                break;
            }
        }
        next.pass();
    }
}
