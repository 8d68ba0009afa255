package dev.hotcart.fonts.outline;

import dev.hotcart.api.Problem;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.fontbox.cff.CFFCIDFont;
import org.apache.fontbox.cff.CFFFont;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.HorizontalHeaderTable;
import org.apache.fontbox.ttf.KerningSubtable;
import org.apache.fontbox.ttf.KerningTable;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The shapes and measures of a TTF or OTF file, at no size yet. */
public final class Typeface {
    private static final Logger LOG = LoggerFactory.getLogger(Typeface.class);

    /** No glyph reaches further from the pen, in ems. */
    private static final int REACH = 8;

    private static final int LEAST_UNITS = 16;
    private static final double USUAL_CAPITAL_HEIGHT = 0.7;

    /** Where a font that calls itself one of symbols keeps its letters. */
    private static final int SYMBOLS = 0xF000;

    private final String file;
    private final OpenTypeFont font;
    private final CmapLookup characters;
    private final HorizontalHeaderTable lines;
    private final @Nullable KerningSubtable pairs;
    private final double unit;
    private final int firstCharacter;
    private boolean warned;

    /** A glyph, with y going up from the base line. */
    public record Shape(Path2D path, double advance) {}

    private Typeface(String file, OpenTypeFont font) throws IOException {
        this.file = file;
        this.font = font;
        font.setEnableGsub(false);
        characters = font.getUnicodeCmapLookup();
        lines = font.getHorizontalHeader();
        KerningTable kerning = font.getKerning();
        pairs = kerning == null ? null : kerning.getHorizontalKerningSubtable();
        unit = 1.0 / font.getUnitsPerEm();
        firstCharacter = characters.getGlyphId('A') == 0 && characters.getGlyphId(SYMBOLS + 'A') != 0 ? SYMBOLS : 0;
        if (font.getUnitsPerEm() < LEAST_UNITS || Math.abs(ascent()) + descent() > REACH) {
            throw new IOException("its measures are impossible");
        }
    }

    /** Reads a file's content, which it keeps and changes. Damage is a {@link Problem} that starts with the name. */
    static Typeface open(String file, byte[] bytes) {
        try {
            List<String> failed = Tables.narrow(bytes);
            Typeface typeface = new Typeface(file, new OTFParser(true).parse(new RandomAccessReadBuffer(bytes)));
            if (!failed.isEmpty()) {
                // Some font editors write wrong sums, and other programs use their fonts all the same.
                LOG.warn(
                        "{}: it fails the checksum of {}, so it may be damaged; copy it again",
                        file,
                        String.join(", ", failed));
            }
            return typeface;
        } catch (Problem problem) {
            throw problem.at(file);
        } catch (IOException | RuntimeException e) {
            // FontBox meets damage with unchecked exceptions of every kind.
            throw new Problem(file + ": it is damaged or cut short; copy it again", e);
        }
    }

    /** From the base line up to the top of a line. */
    public double ascent() {
        return lines.getAscender() * unit;
    }

    /** From the base line down to the top of the next line. */
    public double descent() {
        return (Math.abs(lines.getDescender()) + Math.max(0, lines.getLineGap())) * unit;
    }

    public double capitalHeight() {
        return shape('H').map(shape -> shape.path().getBounds2D().getMaxY()).orElse(USUAL_CAPITAL_HEIGHT);
    }

    /** The height of a small letter, or 0 if the file has none. */
    public double xHeight() {
        return shape('x').map(shape -> shape.path().getBounds2D().getHeight()).orElse(0.0);
    }

    /** Empty if the file lacks the character. One that is damaged counts as lacking, and the first is reported. */
    public synchronized Optional<Shape> shape(int codePoint) {
        int id = idOf(codePoint);
        if (id == 0) {
            return Optional.empty();
        }
        try {
            Path2D path = new Path2D.Double(pathOf(id), AffineTransform.getScaleInstance(unit, unit));
            Rectangle2D box = path.getBounds2D();
            if (!box.isEmpty() && !new Rectangle2D.Double(-REACH, -REACH, 2 * REACH, 2 * REACH).contains(box)) {
                throw new IOException("it is too large");
            }
            return Optional.of(new Shape(path, font.getAdvanceWidth(id) * unit));
        } catch (IOException | RuntimeException | StackOverflowError e) {
            // A damaged shape may call itself.
            if (!warned) {
                LOG.error("{}: its glyph for {} is damaged; copy the file again", file, "U+%04X".formatted(codePoint));
                LOG.debug("FontBox's failure", e);
            }
            warned = true;
            return Optional.empty();
        }
    }

    private Path2D pathOf(int id) throws IOException {
        if (font.isPostScript()) {
            CFFFont shapes = font.getCFF().getFont();
            return shapes.getType2CharString(
                            shapes instanceof CFFCIDFont ? shapes.getCharset().getCIDForGID(id) : id)
                    .getPath();
        }
        GlyphData glyph = font.getGlyph().getGlyph(id);
        return glyph == null ? new Path2D.Double() : glyph.getPath();
    }

    public synchronized double kerning(int first, int second) {
        return pairs == null ? 0 : pairs.getKerning(idOf(first), idOf(second)) * unit;
    }

    private int idOf(int codePoint) {
        return characters.getGlyphId(firstCharacter + codePoint);
    }
}
