package dev.hotcart.terrain;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Silhouettes;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Provides {@link Terrain}, and registers all that belongs to it. */
public final class LevelTerrain implements Terrain {
    private final SolidIndex solids = new SolidIndex();
    private final Surroundings around;
    private final Sensing sensing;
    private final Casting casting;
    private final Slide slide;

    private LevelTerrain(Function<World, Raster> rasters) {
        around = new Surroundings(rasters, solids);
        sensing = new Sensing(around);
        casting = new Casting(around);
        slide = new Slide(around, solids);
    }

    public static void register(Registry registry) {
        Function<World, Raster> rasters = registry.perLevel(level -> new Raster(Landscape.of(level)));
        LevelTerrain terrain = new LevelTerrain(rasters);
        registry.provide(Terrain.class, terrain);
        registry.provide(Silhouettes.class, LevelTerrain::silhouette);
        registry.kind(Landscape.SOLID, LevelTerrain::checkSolid)
                .with(Solidity.ONE_WAY, Solidity.OPEN_TOP, Solidity.LAYER, StatedAngle.PROPERTY);
        // A wrong property refuses the level now, and not when somebody first walks there.
        registry.on("readTerrain", LevelStarted.class, (world, started) -> requireNonNull(rasters.apply(world)))
                .first();
        terrain.registerSystems(registry);
        Platforms.register(registry);
    }

    @Override
    public boolean sense(World world, Sensor sensor) {
        return sensing.sense(world, sensor);
    }

    @Override
    public boolean cast(World world, Ray ray) {
        return casting.cast(world, ray);
    }

    @Override
    public boolean isBlocked(World world, Entity entity, Body body) {
        around.gather(world, entity, body, 0, 0);
        return around.isBlocked(body, body.x, body.y) || around.isInOpenTop(body, body.x, body.y);
    }

    @Override
    public void move(World world, Move move) {
        slide.move(world, move);
    }

    @Override
    public void shove(World world, Entity entity, Entity solid, double dx, double dy) {
        slide.shove(world, entity, world.get(entity, Body.class), solid, dx, dy);
    }

    private static Silhouettes.Silhouette silhouette(Level level) {
        Raster raster = new Raster(Landscape.of(level));
        return box -> IntStream.range(0, Solidity.PLANES)
                .anyMatch(plane ->
                        raster.anySet(plane, (int) box.left(), (int) box.top(), (int) box.right(), (int) box.bottom()));
    }

    private void registerSystems(Registry registry) {
        for (Phase phase : Phase.values()) {
            registry.system(indexing(phase), phase, solids::beginPhase).first();
        }
        registry.system("forgetSolids", Phase.SETTLE, world -> solids.endTick()).last();
        registry.system("carry", Phase.MOVE, new Carrying(solids)::run).first().after(indexing(Phase.MOVE));
    }

    private static String indexing(Phase phase) {
        return "findSolids-" + phase.name().toLowerCase(Locale.ROOT);
    }

    /** The shape itself is read with the rest of the level, so the entity has nothing to hold. */
    private static void checkSolid(World world, Spawn spawn) {
        if (!Outline.enclosesArea(spawn.object())) {
            spawn.warn(Landscape.NO_AREA);
        }
    }
}
