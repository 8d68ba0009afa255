package dev.hotcart.desktop.picture;

import dev.hotcart.api.asset.Shader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The effects of a drawing, by the numbers that its {@link Look}s hold. Number 0 is no effect. */
final class Effects {
    private final List<Effect> all = new ArrayList<>();

    /** Sprites that are recoloured alike share a number, and so a draw call. */
    private final Map<Effect, Integer> numbers = new HashMap<>();

    private boolean fine;

    int share(Effect.Recolouring effect) {
        note(effect.shader());
        return effect.equals(Effect.Recolouring.NONE) ? 0 : numbers.computeIfAbsent(effect, this::add);
    }

    int add(Effect effect) {
        note(effect instanceof Effect.Filter filter ? filter.shader() : null);
        all.add(effect);
        return all.size();
    }

    private void note(@Nullable Shader shader) {
        fine |= shader != null && shader.source().fine();
    }

    @Nullable
    Effect find(int number) {
        return number == 0 ? null : all.get(number - 1);
    }

    boolean isFine() {
        return fine;
    }

    void clear() {
        all.clear();
        numbers.clear();
        fine = false;
    }
}
