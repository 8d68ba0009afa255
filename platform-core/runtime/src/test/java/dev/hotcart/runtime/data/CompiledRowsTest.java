package dev.hotcart.runtime.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Finite;
import dev.hotcart.api.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A busy class's code takes over from reflection at any moment, so nobody must be able to tell them apart. */
class CompiledRowsTest {
    private enum Mood {
        CALM,
        CROSS
    }

    private record Point(@Finite double y, int x, Mood mood) {}

    private static final class Everything {
        boolean flag;
        byte tiny;
        short small;
        char letter;
        int whole;
        long large;

        @Finite
        float single;

        String text = "";
        Entity other = Entity.NONE;
        Point point = new Point(0, 0, Mood.CALM);
        List<Point> path = new ArrayList<>();
        double[] numbers = {};
        Map<String, Integer> counts = new TreeMap<>();
    }

    private record Fussy(int number) {
        Fussy {
            if (number < 0) {
                throw new IllegalArgumentException("too low");
            }
        }
    }

    private final StructCodec codec = Codecs.of(Everything.class);
    private final Rows compiled = codec.compile();

    @Test
    void itWritesAndReadsWhatReflectionDoes() {
        Everything full = new Everything();
        full.flag = true;
        full.tiny = -3;
        full.small = -300;
        full.letter = '\uffee';
        full.whole = Integer.MIN_VALUE;
        full.large = Long.MAX_VALUE;
        full.single = -0.1f;
        full.text = "text";
        full.other = new Entity(4, 2);
        full.point = new Point(1.5, -2, Mood.CROSS);
        full.path = List.of(full.point, new Point(-0.0, 7, Mood.CALM));
        full.numbers = new double[] {0.25, -1e300};
        full.counts = Map.of("b", 2, "a", 1);
        Object[] values = new Object[200];
        values[3] = new Everything();
        values[130] = full;
        Places places = places(3, 130);

        Tape reflected = new Tape();
        codec.rows().writeRows(values, places, reflected);
        Tape quick = new Tape();
        compiled.writeRows(values, places, quick);
        Object[] read = new Object[200];
        compiled.readRows(read, places, reflected.reader());

        assertThat(quick.matches(reflected)).isTrue();
        assertThat(read).usingRecursiveComparison().isEqualTo(values);
    }

    @Test
    void itSuspectsJustTheValuesThatHaveAFlaw() {
        assertThat(compiled.hasSuspect(new Object[] {new Everything()}, places(0)))
                .isFalse();
        Stream.<Consumer<Everything>>of(
                        value -> value.single = Float.NaN,
                        value -> value.text = null,
                        value -> value.path.add(null),
                        value -> value.point = new Point(Double.POSITIVE_INFINITY, 0, Mood.CALM),
                        value -> value.path.add(new Point(0, 0, null)))
                .forEach(spoil -> {
                    Everything value = new Everything();
                    spoil.accept(value);
                    assertThat(codec.rows().isSuspect(value)).isTrue();
                    assertThat(compiled.hasSuspect(new Object[] {new Everything(), null, value}, places(0, 2)))
                            .isTrue();
                });
    }

    @Test
    void aConstructorThatThrowsIsTheSameProblemToBoth() {
        StructCodec fussy = Codecs.of(Fussy.class);
        Tape tape = new Tape();
        tape.putWord(-1);

        for (Rows rows : List.of(fussy.rows(), fussy.compile())) {
            assertThatThrownBy(() -> rows.readRow(tape.reader()))
                    .isInstanceOf(Problem.class)
                    .hasMessageContainingAll("the constructor of", "Fussy", "too low");
        }
    }

    private static Places places(int... indexes) {
        Places places = new Places();
        for (int index : indexes) {
            places.add(index);
        }
        return places;
    }
}
