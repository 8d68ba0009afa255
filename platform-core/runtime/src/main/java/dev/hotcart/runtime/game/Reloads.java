package dev.hotcart.runtime.game;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.level.TiledWorld;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Container;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.bundle.Namesakes;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.swap.Lifecycle;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes edited files into a running game. Call it on the game thread. What is refused is a {@link Problem}. */
public final class Reloads {
    private static final Logger LOG = LoggerFactory.getLogger(Reloads.class);

    private final Game game;
    private final List<Path> shipped;

    /** What {@code game.toml} said when it was last taken in: the jar of each bundle, and the switches. */
    private Map<String, Path> listed;

    private Switches declared;

    /** Begins with a game that has just started. */
    public Reloads(Game game, List<Path> shipped) {
        this.game = game;
        this.shipped = shipped;
        this.listed = sources(
                game.lifecycle().installed().stream().map(Installed::jar).toList());
        this.declared = game.file().switches(game.simulation().schedule());
    }

    private static Map<String, Path> sources(List<BundleJar> jars) {
        return jars.stream()
                .collect(Collectors.toMap(BundleJar::name, jar -> jar.label().source(), (first, second) -> first));
    }

    /** Has every asset loaded again when it is next used. What was played under the old ones cannot be repeated. */
    public void assets() {
        game.shelf().noteEdit();
        game.timeline().sealPast();
        try {
            game.lifecycle().recast();
            // Before the recorder's silent copy of the level reads them, or their mistakes would go unheard.
            game.guard(() -> game.simulation().tryFiledKinds().forEach(cause -> LOG.warn("{}", cause)));
        } finally {
            game.recorder().beginHere();
        }
    }

    /**
     * Starts a new version of the level, as a journey does.
     *
     * @param traveller the name of the entity that keeps its kept components, if there is one
     * @param alsoKept the names of the other components that it keeps
     */
    public void level(TiledMap level, String traveller, Set<String> alsoKept) {
        Entity entity = game.simulation().named(traveller, Owner.NOBODY).stream()
                .findFirst()
                .orElse(Entity.NONE);
        game.guard(() -> game.timeline().travel(level, entity, alsoKept));
        game.recorder().beginHere();
    }

    /** Has worlds and neighbouring maps read again. What was played among the old ones cannot be repeated. */
    public void maps() {
        Optional<Asset> world = game.simulation().worldFile();
        world.ifPresent(TiledWorld::read);
        game.simulation().rereadMaps();
        if (world.isPresent()) {
            game.timeline().sealPast();
            game.recorder().beginHere();
        }
    }

    /** Swaps in jars that need each other in one transaction. The game waits meanwhile, and there is no probation. */
    public void bundles(List<BundleJar> jars) {
        Lifecycle lifecycle = game.lifecycle();
        lifecycle.commit(Container.await(lifecycle.prepare(() -> jars)));
        game.afterChange();
        game.recorder().beginHere();
    }

    /** Follows what has changed in the bundles, switches and controls, and leaves what else has been set live. */
    public void settings(GameFile file) {
        List<BundleJar> jars = file.jars(shipped);
        List<BundleJar> running =
                game.lifecycle().installed().stream().map(Installed::jar).toList();
        List<BundleJar> added = jars.stream()
                .filter(jar -> !jar.label().source().equals(listed.get(jar.name()))
                        || running.stream().anyMatch(other -> Namesakes.clash(other, jar)))
                .filter(jar -> running.stream().noneMatch(other -> other.label().equals(jar.label())))
                .toList();
        // Another author's bundle of the same name can only come once the one that is no longer listed has left.
        eject(running.stream()
                .filter(old -> listed.containsKey(old.name())
                        && jars.stream().noneMatch(jar -> Namesakes.are(old, jar))
                        && added.stream().anyMatch(jar -> Namesakes.clash(old, jar)))
                .toList());
        if (!added.isEmpty()) {
            bundles(added);
        }
        Set<String> before = listed.keySet();
        listed = sources(jars);
        eject(game.lifecycle().installed().stream()
                .map(Installed::jar)
                .filter(jar -> before.contains(jar.name()) && !listed.containsKey(jar.name()))
                .toList());

        Switches switches = file.switches(game.simulation().schedule());
        var controls = file.controls(game.simulation().schedule());
        game.lifecycle().switchTo(game.lifecycle().switches().following(declared, switches));
        declared = switches;
        game.noteReread(file);
        game.actionMap().useControls(controls);
        game.afterChange();
        game.recorder().beginHere();
    }

    /** Importers go before what they import from. */
    private void eject(List<BundleJar> jars) {
        jars.stream()
                .filter(jar -> jars.stream().noneMatch(other -> !other.equals(jar) && other.dependsOn(jar)))
                .findFirst()
                .ifPresent(first -> {
                    game.lifecycle().installed(first.name()).ifPresent(game.lifecycle()::eject);
                    eject(jars.stream().filter(jar -> !jar.equals(first)).toList());
                });
    }
}
