package dev.hotcart.runtime.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlacesTest {
    @Test
    void behavesAsABitSetDoesAndWritesTheSameWordsHoweverItGotThere() {
        Random random = new Random(24);
        Places places = new Places();
        BitSet model = new BitSet();
        for (int step = 0; step < 5_000; step++) {
            int place = random.nextInt(400);
            if (random.nextInt(5) < 2) {
                Places more = new Places();
                more.add(place);
                places.addAll(more);
                model.set(place);
            } else {
                int gone = Math.max(place % 2, model.nextSetBit(place % 3 * 150));
                places.remove(gone);
                model.clear(gone);
            }
            assertThat(places.next(place)).isEqualTo(model.nextSetBit(place));
            assertThat(places.nextGap(place)).isEqualTo(model.nextClearBit(place));
            assertThat(places.count()).isEqualTo(model.cardinality());
            assertThat(places.limit()).isEqualTo(model.length());

            Places direct = new Places();
            model.stream().forEach(direct::add);
            assertThat(tapeOf(places).matches(tapeOf(direct))).isTrue();
            assertThat(Places.read(tapeOf(places).reader()).isLike(direct)).isTrue();
        }
    }

    private static Tape tapeOf(Places places) {
        Tape tape = new Tape();
        places.write(tape);
        return tape;
    }
}
