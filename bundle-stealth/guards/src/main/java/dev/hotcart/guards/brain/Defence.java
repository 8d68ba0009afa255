package dev.hotcart.guards.brain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Undying;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Trig;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.guards.sight.Sight;
import dev.hotcart.stealth.api.Alarm;
import dev.hotcart.stealth.api.Ears;
import dev.hotcart.stealth.api.Guard;
import dev.hotcart.stealth.api.Heading;

/** What a blow does to a guard: an alert one parries, an unaware one is taken down, and the others may find him. */
final class Defence {
    /** The cosine of the widest angle off a guard's heading that is still its front. */
    private static final double FRONT = 0.5;

    private final BrainSettings settings;
    private final Sight sight;
    private final Thinker self = new Thinker();

    Defence(BrainSettings settings, Sight sight) {
        this.settings = settings;
        this.sight = sight;
    }

    void register(Parts parts) {
        parts.link("defend", Damage.class, this::defend);
        parts.system("findFallen", Phase.SETTLE, GuardMind.class, Guard.class, (world, entity, mind, guard) -> {
                    if (guard.state.equals(Guard.DOWN) && !mind.found && settings.findsFallen.getAsBoolean()) {
                        mind.found = isFound(world, entity);
                    }
                })
                .after("think");
    }

    /** Only somebody's blow counts. Spikes and the like just take hit points. */
    private void defend(World world, Damage damage, Link.Next next) {
        Direction going = damage.direction;
        if (going == null || damage.means == Damage.Means.HAZARD || !self.become(world, damage.target)) {
            next.pass();
        } else if (isUnaware()) {
            if (settings.takedowns.getAsBoolean() && damage.amount > 0) {
                damage.landed = true;
                takeDown(world);
            } else {
                next.pass();
            }
        } else if (!parries(damage, going)) {
            next.pass();
        }
    }

    private boolean isUnaware() {
        return self.mind.startled > 0
                || !(self.isHunting() || self.eyes.sees || self.mind.alert == GuardMind.Alert.HIGH);
    }

    private boolean parries(Damage damage, Direction going) {
        double heading = Math.toRadians(Heading.of(self.body, self.eyes));
        return settings.parries.getAsBoolean()
                && self.mind.dazed == 0
                && !damage.type.equals(DamageTypes.INVINCIBILITY)
                && going.x() * Trig.cos(heading) + going.y() * Trig.sin(heading) < -FRONT;
    }

    private void takeDown(World world) {
        self.enter(Guard.DOWN);
        self.mind.sighted = false;
        self.mind.dazed = 0;
        self.eyes.shut = true;
        self.eyes.sees = false;
        self.eyes.activity = Guard.DOWN;
        self.eyes.alert = GuardMind.Alert.RELAXED.word;
        world.get(self.entity, Ears.class).keenness = 0;
        world.add(self.entity, new Undying());
        world.get(self.entity, Health.class).points = 0;
        world.get(self.entity, Signal.class).complete = true;
        if (!self.overhead) {
            self.body.resize(2 * self.body.halfWidth);
        }
        world.emit(SoundCue.at("guard-hurt", self.body));
        world.emit(new Burst("star", self.body.x, self.body.top()));
    }

    /** The first guard who notices him, and is not after the player, calls everyone near to the place. */
    private boolean isFound(World world, Entity fallen) {
        Store<GuardMind> guards = world.store(GuardMind.class);
        for (int i = 0; i < guards.size(); i++) {
            if (self.become(world, guards.entity(i))
                    && !self.isHunting()
                    && sight.notices(world, self.entity, fallen, self.overhead)) {
                Body body = world.get(fallen, Body.class);
                world.emit(new Alarm(self.entity, body.x, body.y, settings.callRange.getAsDouble()));
                world.emit(SoundCue.at("spotted", self.body));
                return true;
            }
        }
        return false;
    }
}
