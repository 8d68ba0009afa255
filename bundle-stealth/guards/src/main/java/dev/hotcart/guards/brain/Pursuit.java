package dev.hotcart.guards.brain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Ram;
import dev.hotcart.basics.api.life.Sheltered;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.combat.api.Attack;
import dev.hotcart.stealth.api.Alarm;
import dev.hotcart.stealth.api.Guard;
import java.util.function.Function;

/** What a guard does from seeing the player to losing them. */
final class Pursuit {
    /** A ball no faster than this, in pixels per tick, can be grabbed. */
    private static final double SLOWEST_BALL = 1;

    /** How far beyond its body a guard can grab, in pixels. */
    private static final double ARM = 4;

    /** The player must move this many pixels for the guard to change course. */
    private static final double SLACK = 4;

    private static final int CALL_TICKS = 120;

    /** How long a guard reels after losing its grip, which is the player's head start. */
    private static final int SHAKEN_TICKS = 60;

    /** How long it looks into the next room. */
    private static final int PEEK_TICKS = 40;

    /** From the start of one attack with its weapon to the next. */
    private static final int ATTACK_TICKS = 75;

    private final BrainSettings settings;
    private final Function<World, Rooms> rooms;
    private final Ram ram = new Ram();
    private final Ray ray = new Ray();

    /** One guard calls in a tick and the others wait their turn, since each call is tried on every guard. */
    private boolean called;

    Pursuit(BrainSettings settings, Function<World, Rooms> rooms) {
        this.settings = settings;
        this.rooms = rooms;
    }

    void beginTick() {
        called = false;
    }

    /** Takes in a tick's sight of the player. */
    void spot(World world, Thinker self, Body player) {
        GuardMind mind = self.mind;
        noteCourse(self, player);
        self.attendTo(player.x, player.y, true);
        mind.raise(GuardMind.Alert.HIGH);
        if (!self.isHunting()) {
            self.enter(Guard.CHASE);
            self.goToPlace(settings.runSpeed.getAsDouble());
            world.emit(SoundCue.at("spotted", self.body));
        }
        if (mind.hoarse == 0 && !called) {
            called = true;
            mind.hoarse = CALL_TICKS;
            world.emit(new Alarm(self.entity, player.x, player.y, settings.callRange.getAsDouble()));
        }
    }

    /** A player who stands still is taken to be going away. */
    private static void noteCourse(Thinker self, Body player) {
        boolean moving = player.vx != 0 || (self.overhead && player.vy != 0);
        double dx = moving ? player.vx : player.x - self.body.x;
        double dy = self.overhead ? (moving ? player.vy : player.y - self.body.y) : 0;
        double length = Lengths.of(dx, dy);
        self.mind.courseX = length == 0 ? self.body.facing.sign() : dx / length;
        self.mind.courseY = length == 0 ? 0 : dy / length;
    }

    void chase(World world, Thinker self) {
        GuardMind mind = self.mind;
        mind.ticks = self.eyes.sees ? 0 : mind.ticks + 1;
        boolean offCourse = Lengths.of(mind.placeX - self.errand.x, mind.placeY - self.errand.y) > SLACK;
        if (Attack.isUnderWay(world, self.entity)) {
            // The goal is where it stands, so that afterwards it finds itself off course and goes on.
            self.errand.go(self.body.x, self.body.y, settings.runSpeed.getAsDouble());
            self.errand.stop();
        } else if (self.eyes.sees && canStrike(world, self)) {
            mind.winded = ATTACK_TICKS;
            self.face(mind.placeX, mind.placeY);
            world.emit(new Attack(self.entity, self.duty.weapon));
        } else if (self.eyes.sees && canGrab(world, self)) {
            self.enter(Guard.GRAB);
            self.body.vx = 0;
            Grabbed.seize(world, self.entity, self.eyes.target, self.overhead);
        } else if (mind.ticks >= settings.loseTicks.getAsInt()) {
            carryOn(world, self);
        } else if (offCourse) {
            self.goToPlace(settings.runSpeed.getAsDouble());
        } else if (!self.isWalking() && self.eyes.sees) {
            self.face(mind.placeX, mind.placeY);
        }
    }

    /** Between attacks, and when no bundle has its weapon, it closes in to grab. */
    private boolean canStrike(World world, Thinker self) {
        return !self.duty.weapon.isEmpty()
                && settings.fightsBack.getAsBoolean()
                && self.mind.winded == 0
                && self.body.grounded
                && Math.abs(self.mind.placeX - self.body.x) <= self.duty.weaponRange
                && Math.abs(self.mind.placeY - self.body.y) <= span(world, self.eyes.target) / 2.0;
    }

    /** How far apart the centres of a guard and the player can be at close quarters, in pixels. */
    private static int span(World world, Entity player) {
        Stature size = Stature.of(world, player);
        return Math.max(Stature.USUAL.height(), Math.max(size.width(), size.height()));
    }

    private boolean canGrab(World world, Thinker self) {
        Entity player = self.eyes.target;
        Body prey = world.find(player, Body.class);
        Health health = world.find(player, Health.class);
        Body body = self.body;
        return prey != null
                && body.grounded
                && Math.abs(prey.x - body.x) < prey.halfWidth + body.halfWidth + ARM
                && Math.abs(prey.y - body.y) < prey.halfHeight + body.halfHeight
                && (health == null || health.invulnerable == 0)
                && !world.has(player, Sheltered.class)
                && Grabbed.holder(world, player) == null
                && !wouldParry(world, player, prey)
                && !world.service(Terrain.class).cast(world, ray.between(body.x, body.y, prey.x, prey.y));
    }

    /** A ball that is coming at it is parried, whether or not a tick happens to find it within arm's reach. */
    private boolean wouldParry(World world, Entity player, Body prey) {
        return settings.parries.getAsBoolean()
                && Math.abs(prey.vx) > SLOWEST_BALL
                && world.run(ram.of(player)).form == Ram.Form.BALL;
    }

    void hold(World world, Thinker self) {
        Entity player = Grabbed.heldBy(world, self.entity);
        Grabbed grip = Grabbed.holder(world, player);
        Body prey = world.find(player, Body.class);
        if (grip == null
                || prey == null
                || !grip.guard.equals(self.entity)
                || Lengths.between(self.body, prey.x, prey.y) > span(world, player) + ARM) {
            self.enter(Guard.CHASE);
        } else if (grip.struggles >= settings.struggles.getAsInt()) {
            letGo(self);
            world.emit(SoundCue.at("break-free", prey));
            world.emit(new Burst("star", self.body.x, self.body.top()));
        } else if (++self.mind.ticks >= settings.holdTicks.getAsInt()) {
            letGo(self);
            world.run(new Damage(player, self.entity, DamageTypes.GRAB, 1));
        } else {
            self.face(prey.x, prey.y);
        }
    }

    private static void letGo(Thinker self) {
        self.enter(Guard.CHASE);
        self.mind.dazed = SHAKEN_TICKS;
    }

    private void carryOn(World world, Thinker self) {
        GuardMind mind = self.mind;
        Box room = rooms.apply(world).next(mind, self.overhead);
        double speed = settings.runSpeed.getAsDouble();
        self.enter(Guard.OVERSHOOT);
        if (room == null) {
            double further = settings.overshoot.getAsDouble();
            self.errand.go(mind.placeX + mind.courseX * further, mind.placeY + mind.courseY * further, speed);
        } else {
            double y = self.overhead ? room.centreY() : Lengths.clamp(mind.placeY, room.top(), room.bottom());
            self.errand.go(room.centreX(), y, speed);
        }
    }

    void overshoot(Thinker self) {
        if (!self.isWalking() && ++self.mind.ticks >= PEEK_TICKS) {
            self.enter(Guard.SEARCH);
            self.goToPlace(settings.briskSpeed.getAsDouble());
        }
    }
}
