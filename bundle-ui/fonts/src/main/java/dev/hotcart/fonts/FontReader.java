package dev.hotcart.fonts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.Token;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts a font together from its picture or BMFont file, its settings and its pages. */
final class FontReader {
    private static final Logger LOG = LoggerFactory.getLogger(FontReader.class);
    private static final String FOLDER = "fonts";
    private static final int COLUMNS = 16;
    private static final int MAX_PIXELS = 1000;
    private static final List<Token> ASCII =
            IntStream.rangeClosed('!', 127).<Token>mapToObj(Token.Letter::new).toList();

    private final Assets assets;

    FontReader(Assets assets) {
        this.assets = assets;
    }

    Font read(String name) {
        String path = FOLDER + "/" + name;
        Asset imported = assets.find(path + ".fnt");
        Face face = imported.exists() ? new BmFontReader(assets, imported).read() : drawnFace(name, path);
        Asset file = assets.find(path + ".toml");
        if (file.exists()) {
            Data settings = assets.data(file);
            settings.allowOnly("lineHeight", "space", "pages");
            for (Data page : settings.get("pages").items()) {
                glyphs(face, file.sibling(page.text())).forEach(face.glyphs()::putIfAbsent);
            }
            // The spacing of a bundle's font does not suit one that a game has imported in its place.
            Asset beside = imported.sibling(path.substring(path.lastIndexOf('/') + 1) + ".toml");
            face = !imported.exists() || beside.equals(file) ? spaced(face, settings) : face;
        }
        for (String page : assets.list(path)) {
            if (page.endsWith(".toml")) {
                addGuestPage(face, assets.find(page));
            } else if (page.matches(".*/[^./][^/]*\\.png")
                    && !assets.find(page.replaceFirst("png$", "toml")).exists()) {
                LOG.warn("{} is left out; list its glyphs in a .toml of the same name", page);
            }
        }
        return new PixelFont(face);
    }

    private Face drawnFace(String name, String path) {
        Asset picture = assets.find(path + ".png");
        if (!picture.exists()) {
            throw new Problem("there is no font \"" + name + "\"; the fonts are " + String.join(", ", names()));
        }
        Grid grid = new Grid(picture.name(), assets.image(picture), COLUMNS, ASCII);
        Ruling ruling = grid.ruling();
        Map<Token, Glyph> glyphs = grid.glyphs(ruling.base(), true);
        glyphs.put(Face.SPACE, Glyph.space(Math.max(2, grid.cellWidth() / 2)));
        return new Face(grid.cellHeight(), ruling, glyphs, Map.of());
    }

    /** The fonts that have files. A picture that is only a page of another font is none. */
    List<String> names() {
        List<String> imported = assets.names(FOLDER, ".fnt");
        String texts = Stream.concat(
                        imported.stream().map(name -> name + ".fnt"),
                        assets.names(FOLDER, ".toml").stream().map(name -> name + ".toml"))
                .map(file -> new String(assets.find(FOLDER + "/" + file).bytes(), UTF_8))
                .collect(Collectors.joining());
        Predicate<String> isPage = name -> Pattern.compile("[\"'=]" + Pattern.quote(name) + "\\.(png|toml)")
                .matcher(texts)
                .find();
        return assets.names(FOLDER, ".png", ".fnt").stream()
                .filter(name -> imported.contains(name) || !isPage.test(name))
                .toList();
    }

    private static Face spaced(Face face, Data settings) {
        if (settings.get("space").isPresent()) {
            face.glyphs().put(Face.SPACE, Glyph.space(count(settings.get("space"), 0)));
        }
        int lineHeight = count(settings.get("lineHeight"), face.lineHeight());
        // The line's box keeps the middle of the cell.
        Ruling ruling = face.ruling().raised(Math.floorDiv(face.lineHeight() - lineHeight + 1, 2));
        return new Face(lineHeight, ruling, face.glyphs(), face.pairs());
    }

    /** One add-on's broken page must not cost the whole game its font. */
    private void addGuestPage(Face face, Asset file) {
        try {
            face.glyphs().putAll(glyphs(face, file));
        } catch (Problem problem) {
            LOG.warn("{}; the page is left out", problem.getMessage());
        }
    }

    /** A page's glyphs, set on the lines of a face. */
    private Map<Token, Glyph> glyphs(Face face, Asset file) {
        Data page = assets.data(file);
        page.allowOnly("columns", "glyphs", "align", "tinted");
        String fileName = file.name().substring(file.name().lastIndexOf('/') + 1);
        Asset picture = file.sibling(fileName.replaceFirst("\\.toml$", ".png"));
        Grid grid = new Grid(
                picture.name(), assets.image(picture), count(page.get("columns"), COLUMNS), tokens(page.get("glyphs")));
        Guide shared = guide(page.get("align"));
        int base =
                grid.ruling().row(shared) + face.ruling().base() - face.ruling().row(shared);
        grid.requireAll();
        return grid.glyphs(base, page.get("tinted").flag(true));
    }

    private static List<Token> tokens(Data glyphs) {
        String text = Normalizer.normalize(glyphs.text(), Normalizer.Form.NFC);
        List<Token> tokens = new ArrayList<>();
        Set<Token> seen = new HashSet<>();
        for (String word : text.strip().split("(?U)\\s+", -1)) {
            Token token = token(word, glyphs);
            if (!seen.add(token)) {
                throw glyphs.problem("\"" + word + "\" is there twice; take one out");
            }
            tokens.add(token);
        }
        return tokens;
    }

    private static Token token(String word, Data glyphs) {
        if (word.codePointCount(0, word.length()) == 1) {
            return new Token.Letter(word.codePointAt(0));
        }
        if (word.matches("[Uu]\\+\\p{XDigit}{2,5}")) {
            return new Token.Letter(Integer.parseInt(word.substring(2), 16));
        }
        Token symbol = new Token.Symbol(word);
        if (!Markup.parse(symbol.markup()).equals(List.of(symbol))) {
            throw glyphs.problem("\"" + word + "\" is not a character, a code point such as U+00E9 or a name such as"
                    + " xboxA; put spaces between glyphs");
        }
        return symbol;
    }

    private static Guide guide(Data align) {
        return Arrays.stream(Guide.values())
                .filter(guide -> guide.name().equalsIgnoreCase(align.text("base")))
                .findFirst()
                .orElseThrow(() -> align.problem("it must be top, mid or base"));
    }

    private static int count(Data value, int ifAbsent) {
        int count = value.integer(ifAbsent);
        if (value.isPresent() && (count < 1 || count > MAX_PIXELS)) {
            throw value.problem("it must be from 1 to " + MAX_PIXELS);
        }
        return count;
    }
}
