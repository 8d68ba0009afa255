package dev.hotcart.basics.api.behaviour;

import dev.hotcart.api.Entity;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a move or a condition is given. It is used again for the next actor, so keep nothing of it. */
public abstract sealed class Turn permits Act, Condition {
    private static final Phrase SILENCE = new Phrase(new Word(Word.Sort.MOVE, "", List.of()), Map.of());

    public Entity entity = Entity.NONE;
    public Body body = new Body();
    public Actor actor = new Actor();
    public Behaviour behaviour = new Behaviour();
    public Phrase phrase = SILENCE;

    /** The body of the nearest living player, or null. One within the actor's range comes before any other. */
    public @Nullable Body target;

    /** Whether the target is within the actor's range. */
    public boolean noticed;

    /** Whether the level is seen from above. */
    public boolean overhead;

    /** The value that the file gives, or the default. */
    public <T> T get(Property<T> value) {
        return phrase.get(value);
    }
}
