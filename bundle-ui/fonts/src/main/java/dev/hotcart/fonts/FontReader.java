package dev.hotcart.fonts;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.fonts.outline.Typefaces;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Token;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts a font together from its picture, BMFont or TTF file, its settings and its pages. */
final class FontReader {
    private static final Logger LOG = LoggerFactory.getLogger(FontReader.class);
    private static final int USUAL_SIZE = 16;
    private static final int MIN_SIZE = 4;
    private static final int MAX_SIZE = 256;
    private static final List<Token> ASCII =
            IntStream.rangeClosed('!', 127).<Token>mapToObj(Token.Letter::new).toList();

    private final Assets assets;
    private final FontFiles files;
    private final Typefaces typefaces;

    FontReader(Assets assets, Typefaces typefaces) {
        this.assets = assets;
        this.files = new FontFiles(assets);
        this.typefaces = typefaces;
    }

    Font read(String name) {
        String path = files.pathOf(name);
        Asset file = assets.find(path + ".toml");
        Optional<Asset> bmFont = files.bmFont(path);
        // A picture is often kept beside the TTF that it was made from.
        Optional<Asset> typeface = files.typeface(path)
                .filter(ttf -> !FontFiles.beside(ttf, ".png").exists());
        Face face;
        if (file.exists() && FontFiles.isScaled(assets.data(file))) {
            face = settled(scaled(file).face(), file, true);
        } else {
            face = bmFont.map(fnt -> new BmFontReader(assets, fnt).read())
                    .or(() -> typeface.map(ttf -> new ScaledGlyphs(typefaces.open(ttf), USUAL_SIZE, true, 0).face()))
                    .orElseGet(() -> drawnFace(name, path));
            if (file.exists()) {
                // The spacing of a bundle's font does not suit one that a game has imported in its place.
                boolean suits = bmFont.or(() -> typeface)
                        .map(own -> FontFiles.beside(own, ".toml").equals(file))
                        .orElse(true);
                face = settled(face, file, suits);
            }
        }
        for (String page : assets.list(path)) {
            face = withGuest(face, page);
        }
        return new PixelFont(face);
    }

    private Face drawnFace(String name, String path) {
        Asset picture = assets.find(path + ".png");
        if (!picture.exists()) {
            throw new Problem("there is no font \"" + name + "\"; the fonts are " + String.join(", ", files.names()));
        }
        Grid grid = new Grid(picture.name(), assets.image(picture), Page.COLUMNS, ASCII);
        Ruling ruling = grid.ruling();
        Map<Token, Glyph> glyphs = grid.glyphs(ruling.base(), true);
        glyphs.put(Face.SPACE, Glyph.space(Math.max(2, grid.cellWidth() / 2)));
        return new Face(grid.cellHeight(), ruling, new Glyphs.Drawn(glyphs));
    }

    private ScaledGlyphs scaled(Asset file) {
        Data settings = assets.data(file);
        return new ScaledGlyphs(
                typefaces.open(files.typefaceOf(file)),
                settings.get("size").within(MIN_SIZE, MAX_SIZE).integer(USUAL_SIZE),
                settings.get("smooth").flag(true),
                settings.get("raise").within(-MAX_SIZE, MAX_SIZE).integer(0));
    }

    /** A face with the pages that its settings name, and perhaps their spacing. */
    private Face settled(Face bare, Asset file, boolean takesSpacing) {
        Data settings = assets.data(file);
        settings.allowOnly("file", "size", "smooth", "lineHeight", "space", "pages");
        Face face = bare;
        for (Data page : settings.get("pages").items()) {
            face = face.completedBy(page(face, files.named(file, page.text())));
        }
        return takesSpacing ? spaced(face, settings) : face;
    }

    private static Face spaced(Face face, Data settings) {
        int lineHeight = Page.count(settings.get("lineHeight"), face.lineHeight());
        // The line's box keeps the middle of the cell.
        Ruling ruling = face.ruling().raised(Math.floorDiv(face.lineHeight() - lineHeight + 1, 2));
        Face spaced = new Face(lineHeight, ruling, face.layers());
        Data space = settings.get("space");
        return space.isPresent()
                ? spaced.overruledBy(new Glyphs.Drawn(Map.of(Face.SPACE, Glyph.space(Page.count(space, 0)))))
                : spaced;
    }

    private Glyphs page(Face face, Asset file) {
        Data settings = assets.data(file);
        if (!FontFiles.isScaled(settings)) {
            return Page.read(assets, file, face.ruling());
        }
        settings.allowOnly("file", "size", "smooth", "raise");
        return scaled(file);
    }

    /** Adds a file in the font's own folder. One add-on's broken page must not cost the whole game its font. */
    private Face withGuest(Face face, String path) {
        try {
            if (path.endsWith(".toml")) {
                Glyphs page = page(face, assets.find(path));
                return page instanceof ScaledGlyphs ? face.completedBy(page) : face.overruledBy(page);
            }
            Asset file = assets.find(path);
            if (path.matches(".*/[^./][^/]*")
                    && !assets.find(path.replaceFirst("\\.\\w+$", ".toml")).exists()) {
                if (path.endsWith(".png")) {
                    LOG.error("{} is left out; list its glyphs in a .toml of the same name", path);
                } else if (Stream.of(FontFiles.typefaceEndings()).anyMatch(path::endsWith)
                        && !files.parts().contains(file)) {
                    LOG.error("{} is left out; give its size in a .toml of the same name, such as size = 12", path);
                }
            }
        } catch (Problem problem) {
            LOG.error("{}; the page is left out", problem.getMessage());
        }
        return face;
    }
}
