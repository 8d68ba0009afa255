package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelRevisited;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Flash;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.ShockWave;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An arch that changes providers as a player passes, or when it is activated. It is complete once it has acted. */
final class ProviderGate {
    private static final Logger LOG = LoggerFactory.getLogger(ProviderGate.class);
    private static final String KIND = "provider-gate";
    private static final String NO_SHEET = "none";
    private static final Property<String> USE = Property.text("use", "");
    private static final Property<String> SHEET = Property.text("sheet", KIND);

    List<String> providers = List.of();

    /** How many players were in it. It acts only as one comes in, so two players in two gates do not pull to and fro. */
    int visitors;

    static void register(Registry registry) {
        registry.component(ProviderGate.class);
        registry.kind(KIND, ProviderGate::spawn).with(USE, SHEET);
        registry.system("passGate", Phase.CONTACT, ProviderGate.class, Body.class, (world, entity, gate, body) -> {
            gate.admit(world, entity, body);
        });
        registry.on("activateGate", Activated.class, (world, activated) -> {
            ProviderGate gate = world.find(activated.entity(), ProviderGate.class);
            if (gate != null) {
                gate.act(world, activated.entity());
            }
        });
        registry.on(
                "emptyGates",
                LevelRevisited.class,
                (world, revisited) -> world.store(ProviderGate.class).forEach((entity, gate) -> gate.visitors = 0));
        registry.want(Sheets.tags(KIND, "off", "on"));
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.drawn(world, spawn, 16, 64);
        world.add(spawn.entity(), new Signal()).active = true;
        List<String> providers = new ArrayList<>();
        for (String name : spawn.get(USE).split(",", -1)) {
            try {
                world.providers().slotOf(name.strip());
                providers.add(name.strip());
            } catch (Problem unknown) {
                spawn.warn("property \"use\": " + unknown.getMessage());
            }
        }
        world.add(spawn.entity(), new ProviderGate()).providers = providers;
        String sheet = spawn.get(SHEET).strip();
        if (!sheet.isEmpty() && !sheet.equals(NO_SHEET)) {
            world.add(spawn.entity(), Sprite.of(sheet, "off")).layer = Layers.PROPS;
        }
    }

    private void admit(World world, Entity entity, Body body) {
        int before = visitors;
        visitors = 0;
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            Entity player = players.entity(i);
            visitors += Party.isAlive(world, player) && body.overlaps(world.get(player, Body.class)) ? 1 : 0;
        }
        if (visitors > before) {
            act(world, entity);
        }
        Sprite sprite = world.find(entity, Sprite.class);
        if (sprite != null) {
            sprite.resting = isInUse(world) ? "on" : "off";
        }
    }

    private boolean isInUse(World world) {
        for (int i = 0; i < providers.size(); i++) {
            if (!world.providers().isInUse(providers.get(i))) {
                return false;
            }
        }
        return true;
    }

    private void act(World world, Entity entity) {
        world.get(entity, Signal.class).complete = true;
        if (!isInUse(world)) {
            announce(world, world.get(entity, Body.class));
        }
        try {
            providers.forEach(world.providers()::use);
        } catch (Problem ejected) {
            LOG.warn("{}: a gate does nothing, because {}", world.level().file().name(), ejected.getMessage());
        }
    }

    private static void announce(World world, Body gate) {
        world.emit(SoundCue.at("provider-gate", gate));
        world.store(Player.class).forEach((player, marker) -> {
            Body body = world.get(player, Body.class);
            world.emit(new Flash(player, 0xFFFFF0B0, 14));
            world.emit(new Burst("star", body.x, body.y));
            world.emit(new ShockWave(body.x, body.y, 96, 24));
        });
    }
}
