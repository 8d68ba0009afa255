package dev.hotcart.runtime.script;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.state.State;
import org.jspecify.annotations.Nullable;

/** Reads one number of a named entity each tick, without searching for the entity each time. */
public final class Gauge {
    private final Game game;
    private final String name;
    private final String alias;
    private @Nullable State state;
    private int restores;
    private Entity entity = Entity.NONE;
    private Target.@Nullable OfField target;

    public Gauge(Game game, String name, String alias) {
        this.game = game;
        this.name = name;
        this.alias = alias;
    }

    /** The value, or NaN if there is no such entity or field. */
    public double read() {
        if (state != game.simulation().state()
                || restores != game.simulation().state().restores()) {
            restores = game.simulation().state().restores();
            state = game.simulation().state();
            locate();
        }
        return target != null && target.table().find(entity) != null && target.read() instanceof Number number
                ? number.doubleValue()
                : Double.NaN;
    }

    private void locate() {
        try {
            Paths paths = new Paths(game, Owner.NOBODY);
            entity = paths.entity(name);
            target = paths.resolve(name + "." + alias) instanceof Target.OfField field ? field : null;
        } catch (Problem absent) {
            target = null;
        }
    }
}
