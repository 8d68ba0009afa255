package dev.hotcart.display.hud;

import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.display.sprite.Icon;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Draws gauges down the top left corner, counters along the top right, and banners across the middle. */
public final class PlainHud {
    private static final int MARGIN = 6;
    private static final int GAP = 2;
    private static final int COUNTER_GAP = 8;
    private static final int ROW_HEIGHT = 16;
    private static final int BANNER_PADDING = 7;

    /** A longer gauge is one icon and a fraction. */
    private static final int MOST_ICONS = 12;

    private static final int INK = 0xFFFFF8E7;
    private static final int SHADOW = 0xFF1E1A2E;
    private static final int BAND = 0xC01E1A2E;

    private PlainHud() {}

    public static void register(Registry registry) {
        registry.draw("hud", PlainHud::draw);
        registry.draw("seatTags", SeatTags::draw);
    }

    private static void draw(View view, Canvas canvas) {
        World world = view.world();
        List<Hud> parts = Hud.forEachPlayer(world);
        Hud first = world.run(parts.get(0));
        if (first.replaced) {
            return;
        }
        if (parts.size() == 1) {
            int half = canvas.width() / 2 - MARGIN - GAP;
            drawGauges(world, canvas, first, MARGIN, half);
            drawCounters(world, canvas, first, MARGIN, half, width -> canvas.width() - MARGIN - width);
        }
        for (int i = 0; parts.size() > 1 && i < parts.size(); i++) {
            int width = (canvas.width() - MARGIN) / parts.size();
            drawColumn(world, canvas, i == 0 ? first : world.run(parts.get(i)), MARGIN + i * width, width - MARGIN);
        }
        List<String> lines = new ArrayList<>();
        for (Hud.Entry entry : first.entries()) {
            if (entry instanceof Hud.Banner banner) {
                lines.addAll(Words.wrap(banner.text(), canvas.width() - 2 * MARGIN));
            }
        }
        drawBanner(canvas, lines);
    }

    /** Each of several players has a column of their own, beside their number. */
    private static void drawColumn(World world, Canvas canvas, Hud hud, int left, int room) {
        SeatTags.write(canvas.screen(Layers.HUD), world.get(hud.player(world), Player.class).seat, left, MARGIN + 4);
        int inset = Pen.CHARACTER_WIDTH + 2 * GAP;
        int top = drawGauges(world, canvas, hud, left + inset, room - inset);
        drawCounters(world, canvas, hud, top, room - inset, width -> left + inset);
    }

    /** Returns where they end. */
    private static int drawGauges(World world, Canvas canvas, Hud hud, int left, int room) {
        int top = MARGIN;
        for (Hud.Entry entry : hud.entries()) {
            if (entry instanceof Hud.Gauge gauge && top + ROW_HEIGHT <= canvas.height()) {
                top += drawGauge(world, canvas, gauge, left, top, room) + GAP;
            }
        }
        return top;
    }

    /** Sets them in as many rows as the picture has room for. A function says where a row of some width begins. */
    private static void drawCounters(World world, Canvas canvas, Hud hud, int from, int room, IntUnaryOperator leftOf) {
        List<Hud.Counter> counters = hud.entries().stream()
                .filter(Hud.Counter.class::isInstance)
                .map(Hud.Counter.class::cast)
                .toList();
        int next = 0;
        for (int top = from; next < counters.size() && top + ROW_HEIGHT <= canvas.height(); top += ROW_HEIGHT + GAP) {
            int first = next;
            int width = widthOf(world, counters.get(next++));
            while (next < counters.size() && width + COUNTER_GAP + widthOf(world, counters.get(next)) <= room) {
                width += COUNTER_GAP + widthOf(world, counters.get(next++));
            }
            int left = leftOf.applyAsInt(width);
            for (Hud.Counter counter : counters.subList(first, next)) {
                drawLabelled(canvas, iconOf(world, counter), 0, labelOf(counter), left, top);
                left += widthOf(world, counter) + COUNTER_GAP;
            }
        }
    }

    /** Returns the height that it took. */
    private static int drawGauge(World world, Canvas canvas, Hud.Gauge gauge, int left, int top, int room) {
        double tick = (double) world.tick();
        Icon full = Icon.of(world, gauge.sheet(), "full");
        Icon empty = Icon.of(world, gauge.sheet(), "empty");
        int height = Math.max(ROW_HEIGHT, full.height());
        if (gauge.max() > MOST_ICONS || gauge.max() * (full.width() + 1) > room) {
            String fraction = gauge.value() + "/" + gauge.max();
            boolean fits = full.width() + GAP + Words.width(fraction) <= room;
            drawLabelled(canvas, full, tick, fits ? fraction : Integer.toString(gauge.value()), left, top);
            return height;
        }
        for (int i = 0; i < gauge.max(); i++) {
            drawIcon(canvas, i < gauge.value() ? full : empty, tick, left + i * (full.width() + 1), top);
        }
        return height;
    }

    private static Icon iconOf(World world, Hud.Counter counter) {
        return Icon.of(world, counter.sheet(), counter.animation());
    }

    private static String labelOf(Hud.Counter counter) {
        return switch (counter.meaning()) {
            case AMOUNT -> counter.count() + (counter.most() > 0 ? "/" + counter.most() : "");
            case EQUIPMENT -> counter.count() > 1 ? "I".repeat(Math.min(counter.count(), 3)) : "";
            case LEVEL -> 100L * counter.count() / Math.max(1, counter.most()) + "%";
        };
    }

    /** There is room for two digits from the start, so that the row does not shift at ten. */
    private static int widthOf(World world, Hud.Counter counter) {
        int digits = Math.max(2, labelOf(counter).length());
        return iconOf(world, counter).width() + GAP + digits * Pen.CHARACTER_WIDTH;
    }

    private static void drawLabelled(Canvas canvas, Icon icon, double tick, String label, int left, int top) {
        drawIcon(canvas, icon, tick, left, top);
        int spare = Math.max(ROW_HEIGHT, icon.height()) - Pen.LINE_HEIGHT;
        write(canvas, label, left + icon.width() + GAP, top + spare / 2 + 1);
    }

    private static void drawIcon(Canvas canvas, Icon icon, double tick, int left, int top) {
        int inset = Math.max(0, ROW_HEIGHT - icon.height()) / 2;
        icon.draw(canvas.screen(Layers.HUD), tick, left, top + inset);
    }

    private static void drawBanner(Canvas canvas, List<String> lines) {
        if (lines.isEmpty()) {
            return;
        }
        int height = lines.size() * Pen.LINE_HEIGHT;
        int top = (canvas.height() - height) / 2;
        canvas.screen(Layers.HUD)
                .tint(BAND)
                .rectangle(0, top - BANNER_PADDING, canvas.width(), height + 2 * BANNER_PADDING);
        for (String line : lines) {
            write(canvas, line, (canvas.width() - Words.width(line)) / 2, top + 1);
            top += Pen.LINE_HEIGHT;
        }
    }

    private static void write(Canvas canvas, String text, int left, int top) {
        Pen pen = canvas.screen(Layers.HUD).tint(SHADOW);
        pen.text(text, left + 1, top);
        pen.text(text, left, top + 1);
        pen.text(text, left + 1, top + 1);
        pen.tint(INK).text(text, left, top);
    }
}
