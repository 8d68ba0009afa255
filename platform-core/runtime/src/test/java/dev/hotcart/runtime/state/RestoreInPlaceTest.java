package dev.hotcart.runtime.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class RestoreInPlaceTest {
    private static final AtomicBoolean REFUSING = new AtomicBoolean();

    private static final class Apple {
        int bites;
    }

    private record Pear(int size) {
        Pear {
            if (size < 0 && REFUSING.get()) {
                throw new IllegalStateException("no more pears");
            }
        }
    }

    private final List<DataType> types = List.of(component(Apple.class), component(Pear.class));
    private final State state = State.empty(types);
    private final Random random = new Random(24);

    private static DataType component(Class<?> type) {
        return DataType.of(type, Schema.Role.COMPONENT, false, List.of());
    }

    private static void play(State state, long seed) {
        Random random = new Random(seed);
        for (int move = random.nextInt(150); move >= 0; move--) {
            Entity fresh = state.entities().spawn();
            Apple apple = new Apple();
            apple.bites = random.nextInt();
            Object fruit = random.nextBoolean() ? apple : new Pear(move);
            state.add(state.table(fruit.getClass()), fresh, fruit);
            Entity other = state.entities().at(random.nextInt(state.entities().size()));
            if (random.nextBoolean()) {
                state.despawn(other);
            } else {
                state.remove(state.table(Pear.class), other);
            }
            state.flush();
        }
    }

    @Test
    void itPlaysOnJustAsANewStateDoesWhateverWasLeftHalfDone() {
        for (int round = 0; round < 50; round++) {
            play(state, random.nextLong());
            Snapshot then = Snapshot.of(state);
            play(state, random.nextLong());
            state.add(state.table(Pear.class), state.entities().spawn(), new Pear(1));
            state.despawn(state.entities().at(0));

            assertThat(state.restore(then, types)).isTrue();

            State fresh = new Migration(types).restore(then);
            long seed = random.nextLong();
            play(state, seed);
            play(fresh, seed);
            assertThat(Snapshot.of(state).matches(Snapshot.of(fresh))).isTrue();
            assertThat(state.table(Pear.class).stream()).containsExactlyElementsOf(fresh.table(Pear.class));
        }
    }

    @Test
    void itChangesNothingIfAConstructorThrowsOrTheTypesAreOthers() {
        play(state, 1);
        state.add(state.table(Pear.class), state.entities().spawn(), new Pear(-1));
        state.flush();
        Snapshot then = Snapshot.of(state);
        play(state, 2);
        Snapshot now = Snapshot.of(state);

        REFUSING.set(true);
        assertThatThrownBy(() -> state.restore(then, types)).isInstanceOf(Problem.class);
        assertThat(state.restore(then, List.of(types.get(0), component(Pear.class))))
                .isFalse();

        assertThat(Snapshot.of(state).matches(now)).isTrue();
    }
}
