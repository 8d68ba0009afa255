package dev.hotcart.guards.brain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Visible;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.guards.sight.Sight;
import dev.hotcart.stealth.api.Alarm;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Guard;
import dev.hotcart.stealth.api.Heading;
import dev.hotcart.stealth.api.Heard;

/** Decides what each guard does next. */
public final class Brain {
    /** How long a searching guard looks one way. */
    private static final int GLANCE_TICKS = 45;

    /** For this long after a noise, fainter ones from the same source are ignored. */
    private static final int NOISE_TICKS = 120;

    /** From this much suspicion a guard goes to have a look. */
    private static final double CURIOUS = 0.5;

    private static final int REEL_TICKS = 20;

    /** How fast a blow pushes a guard back, in pixels per tick. */
    private static final double RECOIL = 2;

    private final BrainSettings settings;
    private final Routine routine;
    private final Pursuit pursuit;
    private final Thinker self = new Thinker();

    private Brain(Registry registry) {
        settings = new BrainSettings(registry);
        routine = new Routine(settings);
        pursuit = new Pursuit(settings, registry.perLevel(Rooms::of));
    }

    public static void register(Registry registry, Sight sight) {
        Brain brain = new Brain(registry);
        registry.component(GuardMind.class);
        registry.component(Grabbed.class);
        registry.trait(Guard.KIND, GuardMind.class);
        registry.kind(Rooms.KIND, (world, spawn) -> {
            if (!Rooms.hasArea(spawn.object().bounds())) {
                spawn.warn("a room needs a size; draw it as a rectangle");
            }
        });

        Parts parts = registry.ability("guardBrain");
        parts.system("think", Phase.SETTLE, brain::thinkAll).after("listen");
        parts.on("hear", Heard.class, brain::hear);
        parts.on("answerAlarm", Alarm.class, brain::answer);
        parts.on("feel", Hurt.class, brain::feel);
        parts.on("standDown", Respawned.class, (world, respawned) -> brain.standDown(world, respawned.entity()));
        parts.link("reel", Pose.class, (world, pose, next) -> {
                    GuardMind mind = world.find(pose.entity, GuardMind.class);
                    if (mind != null && mind.dazed > 0) {
                        pose.animation = "hurt";
                    } else {
                        next.pass();
                    }
                })
                .onlyWith(GuardMind.class);
        parts.draw("lastSeen", Brain::markPlaces);
        // A grip acts on the player, who need not have the ability.
        Grabbed.register(registry);
        registry.want(Sheets.tags("marks", "lastSeen", "place"));
        registry.want(Sheets.playerTags("hurt"));
        new Defence(brain.settings, sight).register(parts);
    }

    private void thinkAll(World world) {
        pursuit.beginTick();
        Store<GuardMind> guards = world.store(GuardMind.class);
        for (int i = 0; i < guards.size(); i++) {
            if (!world.isFrozen(guards.entity(i))) {
                think(world, guards.entity(i));
            }
        }
    }

    private void think(World world, Entity entity) {
        if (!self.become(world, entity)) {
            return;
        }
        boolean recovers = self.mind.dazed == 1;
        self.mind.countDown();
        if (recovers && (self.is(Guard.INVESTIGATE) || self.is(Guard.CHASE))) {
            self.goToPlace(settings.runSpeed.getAsDouble());
        }
        if (self.mind.dazed == 0) {
            look(world);
            switch (self.guard.state) {
                case Guard.IDLE -> routine.idle(self);
                case Guard.INVESTIGATE -> investigate();
                case Guard.CHASE -> pursuit.chase(world, self);
                case Guard.GRAB -> pursuit.hold(world, self);
                case Guard.OVERSHOOT -> pursuit.overshoot(self);
                case Guard.SEARCH -> search();
                case Guard.RETURN -> routine.walkBack(self);
                // Another brain left it in a state of its own.
                default -> routine.goBack(self);
            }
        }
        self.eyes.activity = self.guard.state;
        self.eyes.alert = self.mind.alert.word;
    }

    private void look(World world) {
        boolean rising = self.eyes.suspicion > self.mind.suspicion;
        self.mind.suspicion = self.eyes.suspicion;
        Body player = self.eyes.sees || rising ? world.find(self.eyes.target, Body.class) : null;
        if (player == null) {
            return;
        }
        if (self.eyes.sees) {
            pursuit.spot(world, self, player);
        } else if (self.eyes.suspicion >= CURIOUS && (self.is(Guard.IDLE) || self.is(Guard.RETURN))) {
            goAndLook(world, player.x, player.y, GuardMind.Alert.WARY);
        }
    }

    private void investigate() {
        if (!self.isWalking()) {
            self.enter(Guard.SEARCH);
        }
    }

    /** Looks one way and then another. */
    private void search() {
        if (self.isWalking()) {
            return;
        }
        int ticks = ++self.mind.ticks;
        if (ticks >= settings.searchTicks.getAsInt()) {
            routine.giveUp(self);
        } else if (self.overhead && ticks % GLANCE_TICKS >= GLANCE_TICKS / 2) {
            self.turnTo(Heading.of(self.body, self.eyes) + 180.0 / GLANCE_TICKS);
        } else if (!self.overhead && ticks % GLANCE_TICKS == 0) {
            self.body.facing = self.body.facing.opposite();
        }
    }

    private void goAndLook(World world, double x, double y, GuardMind.Alert alert) {
        if (!self.is(Guard.INVESTIGATE)) {
            world.emit(SoundCue.at("puzzled", self.body));
        }
        self.mind.raise(alert);
        self.attendTo(x, y, false);
        self.enter(Guard.INVESTIGATE);
        self.goToPlace((alert == GuardMind.Alert.HIGH ? settings.runSpeed : settings.briskSpeed).getAsDouble());
    }

    private void hear(World world, Heard heard) {
        Noise noise = heard.noise();
        if (!self.become(world, heard.listener()) || self.isHunting() || world.has(noise.source(), Guard.class)) {
            return;
        }
        GuardMind mind = self.mind;
        if (mind.alert == GuardMind.Alert.RELAXED && !self.eyes.sees) {
            mind.startled = settings.startleTicks.getAsInt();
        }
        if (mind.noiseTicks == 0
                || !mind.noiseSource.equals(noise.source())
                || heard.loudness() >= mind.noiseLoudness) {
            mind.noiseSource = noise.source();
            mind.noiseLoudness = heard.loudness();
            mind.noiseTicks = NOISE_TICKS;
            goAndLook(world, noise.x(), noise.y(), GuardMind.Alert.WARY);
        }
    }

    private void answer(World world, Alarm alarm) {
        Body source = world.find(alarm.source(), Body.class);
        double x = source == null ? alarm.x() : source.x;
        double y = source == null ? alarm.y() : source.y;
        Store<GuardMind> guards = world.store(GuardMind.class);
        for (int i = 0; i < guards.size(); i++) {
            Entity guard = guards.entity(i);
            if (Lengths.between(world.get(guard, Body.class), x, y) <= alarm.range()
                    && self.become(world, guard)
                    && !self.isHunting()) {
                goAndLook(world, alarm.x(), alarm.y(), GuardMind.Alert.HIGH);
            }
        }
    }

    /** A guard that is struck lets go, reels, and then goes for where the blow came from. */
    private void feel(World world, Hurt hurt) {
        if (!self.become(world, hurt.entity())) {
            return;
        }
        Body source = world.find(hurt.source(), Body.class);
        Body from = source == null ? self.body : source;
        Facing towards = self.body.facing.towards(from.x - self.body.x);
        if (self.isHunting()) {
            self.enter(Guard.CHASE);
        } else {
            self.mind.raise(GuardMind.Alert.HIGH);
            self.attendTo(from.x + towards.sign() * Player.WIDTH, from.y, false);
            self.enter(Guard.INVESTIGATE);
        }
        self.mind.dazed = REEL_TICKS;
        self.mind.startled = 0;
        self.body.facing = towards;
        world.emit(Impulse.setX(self.entity, -towards.sign() * RECOIL));
        world.emit(SoundCue.at("guard-hurt", self.body));
    }

    /** The player is somewhere else now, so the hunt for them is over. */
    private void standDown(World world, Entity player) {
        boolean alone = !world.exists(Party.partner(world, player));
        Store<GuardMind> guards = world.store(GuardMind.class);
        for (int i = 0; i < guards.size(); i++) {
            if (self.become(world, guards.entity(i))
                    && !self.is(Guard.IDLE)
                    && (alone || self.eyes.target.equals(player))) {
                self.mind.sighted = false;
                routine.goBack(self);
            }
        }
    }

    /** Marks where each guard that has lost sight of the player last saw them, or the place that it is checking. */
    private static void markPlaces(View view, Canvas canvas) {
        World world = view.world();
        Store<GuardMind> minds = world.store(GuardMind.class);
        for (int i = 0; i < minds.size(); i++) {
            GuardMind mind = minds.at(i);
            Entity guard = minds.entity(i);
            boolean lost = mind.sighted && !world.get(guard, Eyes.class).sees;
            if ((lost || world.get(guard, Guard.class).state.equals(Guard.INVESTIGATE))
                    && Visible.near(canvas, mind.placeX, mind.placeY, Player.HEIGHT)) {
                Pen pen = canvas.world(Layers.OVERLAY + 2);
                String mark = lost ? "lastSeen" : "place";
                world.service(Sheets.class)
                        .draw(pen, "marks", mark, (double) world.tick(), mind.placeX, mind.placeY + 8, Facing.RIGHT);
            }
        }
    }
}
