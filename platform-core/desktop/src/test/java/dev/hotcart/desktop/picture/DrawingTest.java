package dev.hotcart.desktop.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Blend;
import dev.hotcart.api.host.Pen;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private static final Region TILE = new Image(8, 8, new int[64]).whole();
    private static final Region HERO = new Image(8, 8, new int[64]).whole();
    private static final double[] ARROW = {0, 0, 50, 20, 0, 40, 15, 20};

    private final Drawing drawing = new Drawing(320, 180, 4096);
    private final RunOrder order = new RunOrder();

    /** The number of quads in each draw call. */
    private List<Integer> drawCalls() {
        List<Integer> calls = new ArrayList<>();
        Batches.draw(
                drawing.quads(),
                order.sort(drawing.quads().runs()),
                (first, quads, image, page, blend, clip) -> calls.add(quads));
        return calls;
    }

    @Test
    void layersTintsTurnsAndShapesShareADrawCallInTheWorldAndAnotherOnTheScreen() {
        drawing.world(0).rectangle(0, 0, 5, 5);
        drawing.world(2).tint(0x80FF0000).sprite(TILE, 0, 0);
        drawing.world(1).rotate(30, 0, 0).depth(4).sprite(TILE, 9, 9);
        drawing.screen(0).line(0, 0, 9, 0);
        assertThat(drawCalls()).containsExactly(3, 1);
    }

    @Test
    void aDrawCallEndsWhereTheSortedTextureBlendOrClipChanges() {
        for (int i = 0; i < 3; i++) {
            drawing.world(0).sprite(TILE, 0, 0);
            drawing.world(1).sprite(HERO, 0, 0);
        }
        drawing.world(2).blend(Blend.ADD).sprite(HERO, 0, 0);
        drawing.world(2).blend(Blend.ADD).clip(0, 0, 4, 4).sprite(HERO, 0, 0);
        assertThat(drawCalls()).containsExactly(3, 3, 1, 1);
    }

    @Test
    void whatCannotBeSeenIsNotRecorded() {
        drawing.world(0).sprite(TILE, -8, 0);
        drawing.world(0).sprite(TILE, 0, 180);
        drawing.world(0).clip(50, 50, 10, 10).text("hidden", 0, 0);
        assertThat(drawCalls()).isEmpty();
    }

    @Test
    void clearingForgetsTheDrawingTheBackgroundAndTheCamera() {
        drawing.background(0x123456);
        drawing.camera(3, 4);
        drawing.world(0).sprite(TILE, 0, 0);
        drawing.clear();
        assertThat(drawCalls()).isEmpty();
        assertThat(List.of(drawing.background(), drawing.cameraLeft(), drawing.cameraTop()))
                .containsOnly(0);
    }

    @Test
    void runsAreSortedAsAStableComparisonSortWould() {
        record Call(int index, boolean screen, int layer, double depth) {}
        Random random = new Random(7);
        int[] layers = {Integer.MIN_VALUE, -300, -1, 0, 1, 70_000, Integer.MAX_VALUE};
        double[] depths = {Double.NEGATIVE_INFINITY, -2.5, -0.0, 0, Double.MIN_VALUE, 1, Math.nextUp(1.0), 1e300};
        List<Call> calls = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            double depth = random.nextBoolean() ? depths[random.nextInt(depths.length)] : random.nextGaussian();
            Call call = new Call(i, random.nextBoolean(), layers[random.nextInt(layers.length)], depth);
            calls.add(call);
            Pen pen = call.screen ? drawing.screen(call.layer) : drawing.world(call.layer);
            // Alternating images make each call a run of its own.
            pen.depth(depth).sprite(i % 2 == 0 ? TILE : HERO, 0, 0);
        }
        calls.sort(Comparator.comparing(Call::screen)
                .thenComparingInt(Call::layer)
                .thenComparingDouble(call -> call.depth + 0.0));
        assertThat(order.sort(drawing.quads().runs()))
                .startsWith(calls.stream().mapToInt(Call::index).toArray());
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 10; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            drawing.clear();
            for (int i = 0; i < 200; i++) {
                Pen pen = drawing.world(i % 3).depth(-i).clip(0, 0, 300, 170);
                pen.sprite(TILE, i, 5);
                pen.text("Hi\nthere", i, 9);
                pen.triangle(0, 0, -1, i, 0, -1, 0, 9, -1);
                pen.rotate(i, 50, 50).sprite(HERO, i, 5, 20, 20);
                pen.line(0, 0, i, 90);
                pen.polygon(ARROW, 4);
            }
            order.sort(drawing.quads().runs());
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void aRunawayLoopIsStoppedBeforeItTakesAllTheMemory() {
        Pen pen = drawing.world(0);
        assertThatThrownBy(() -> IntStream.rangeClosed(0, Quads.LIMIT).forEach(i -> pen.sprite(TILE, 0, 0)))
                .hasMessageContaining("at most 1048576");
        assertThat(drawCalls()).containsExactly(Quads.LIMIT);
    }

    @Test
    void everyPrintableCharacterHasAGlyphOfItsOwn() {
        assertThat(IntStream.rangeClosed(' ', '~' + 1)
                        .mapToObj(DebugFont::glyph)
                        .map(DrawingTest::pixels))
                .doesNotHaveDuplicates();
    }

    private static List<Integer> pixels(Region glyph) {
        return IntStream.range(0, glyph.width() * glyph.height())
                .mapToObj(i -> glyph.image().pixel(glyph.x() + i % glyph.width(), glyph.y() + i / glyph.width()))
                .toList();
    }
}
