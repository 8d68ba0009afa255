package dev.hotcart.fonts;

import dev.hotcart.api.host.Pen;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.TextStyle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws a face. It remembers the texts that it has lately set, so that a steady frame allocates nothing. */
final class PixelFont implements Font {
    private static final int REMEMBERED_TEXTS = 1024;

    private final Face face;
    private final Typesetter typesetter;
    private final Map<String, List<Line>> recent = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Paragraph, List<String>> wrapped = new LinkedHashMap<>(16, 0.75f, true);

    private record Paragraph(String markup, int width) {}

    private enum Pass {
        OUTLINES,
        FILLS
    }

    PixelFont(Face face) {
        this.face = face;
        this.typesetter = new Typesetter(face);
    }

    @Override
    public int lineHeight() {
        return face.lineHeight();
    }

    @Override
    public int guide(Guide guide) {
        return face.ruling().row(guide);
    }

    @Override
    public int width(String markup) {
        List<Line> lines = lines(markup);
        int width = 0;
        for (int i = 0; i < lines.size(); i++) {
            width = Math.max(width, lines.get(i).width());
        }
        return width;
    }

    @Override
    public void draw(Pen pen, String markup, double x, double y, TextStyle style, int glyphs) {
        List<Line> lines = lines(markup);
        double base = y + guide(Guide.BASE) - guide(style.guide());
        if (style.outline() >>> 24 != 0) {
            draw(Pass.OUTLINES, pen, lines, x, base, style, glyphs);
        }
        draw(Pass.FILLS, pen, lines, x, base, style, glyphs);
    }

    private void draw(Pass pass, Pen pen, List<Line> lines, double x, double base, TextStyle style, int glyphs) {
        int remaining = glyphs;
        for (int row = 0; row < lines.size(); row++) {
            Line line = lines.get(row);
            double left = x - style.align().offset(line.width());
            for (int i = 0; i < line.glyphs().size() && remaining > 0; i++, remaining--) {
                Line.Placed placed = line.glyphs().get(i);
                Stamp stamp = pass == Pass.FILLS
                        ? placed.glyph().fill()
                        : placed.glyph().outline();
                if (stamp != null) {
                    pen.tint(pass == Pass.FILLS ? fill(placed, style) : style.outline());
                    stamp.draw(pen, left + placed.x(), base + row * lineHeight());
                }
            }
        }
    }

    private static int fill(Line.Placed placed, TextStyle style) {
        return placed.glyph().tinted() ? placed.colour().over(style.fill()) : style.fill() | 0xFFFFFF;
    }

    @Override
    public List<String> wrap(String markup, int width) {
        Paragraph paragraph = new Paragraph(markup, width);
        List<String> lines = wrapped.get(paragraph);
        return lines != null ? lines : remember(wrapped, paragraph, Font.super.wrap(markup, width));
    }

    private List<Line> lines(String markup) {
        List<Line> lines = recent.get(markup);
        return lines != null ? lines : remember(recent, markup, typesetter.set(markup));
    }

    private static <K, V> V remember(Map<K, V> memory, K key, V value) {
        memory.put(key, value);
        if (memory.size() > REMEMBERED_TEXTS) {
            memory.remove(memory.keySet().iterator().next());
        }
        return value;
    }
}
