package dev.hotcart.fonts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.fonts.bmfont.Descriptor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells which files under {@code assets/fonts} are fonts, and which are only parts of one. */
final class FontFiles {
    static final String FOLDER = "fonts";
    private static final List<String> TYPEFACES = List.of(".ttf", ".otf", ".ttc", ".TTF", ".OTF", ".TTC");
    private static final List<String> ENDINGS = Stream.concat(
                    Stream.of(".png", ".toml", ".fnt", ".xml"), TYPEFACES.stream())
            .toList();

    private final Assets assets;

    FontFiles(Assets assets) {
        this.assets = assets;
    }

    static String[] typefaceEndings() {
        return TYPEFACES.toArray(String[]::new);
    }

    /** The file of the same name with another ending. */
    static Asset beside(Asset file, String ending) {
        String name = file.name().substring(file.name().lastIndexOf('/') + 1);
        return file.sibling(name.replaceFirst("\\.\\w*$", "") + ending);
    }

    /** Whether these are the settings of a TTF or OTF file. */
    static boolean isScaled(Data settings) {
        return Stream.of("file", "size", "smooth")
                .anyMatch(key -> settings.get(key).isPresent());
    }

    /**
     * Where a font's files are, without their endings. An add-on's font that everybody has by its bare name is looked for
     * that way, so that one which replaces a shipped font keeps its pages.
     */
    String pathOf(String name) {
        String own = FOLDER + "/" + name;
        String shared = FOLDER + "/" + Names.bare(name);
        return ENDINGS.stream()
                        .filter(ending -> assets.find(own + ending).exists())
                        .map(ending -> assets.find(own + ending).equals(assets.find(shared + ending)))
                        .findFirst()
                        .orElse(false)
                ? shared
                : own;
    }

    Optional<Asset> bmFont(String path) {
        return Optional.of(assets.find(path + ".fnt"))
                .filter(Asset::exists)
                .or(() -> Optional.of(assets.find(path + ".xml")).filter(FontFiles::isBmFontXml));
    }

    private static boolean isBmFontXml(Asset file) {
        return file.exists()
                && new String(file.bytes(), ISO_8859_1).replace("\0", "").contains("<font");
    }

    Optional<Asset> typeface(String path) {
        return TYPEFACES.stream()
                .map(ending -> assets.find(path + ending))
                .filter(Asset::exists)
                .findFirst();
    }

    /** The TTF or OTF file that some settings name, or else the one beside them. */
    Asset typefaceOf(Asset settings) {
        Data name = assets.data(settings).get("file");
        List<Asset> candidates = name.isPresent()
                ? List.of(named(settings, name.text()))
                : TYPEFACES.stream().map(ending -> beside(settings, ending)).toList();
        return candidates.stream()
                .filter(Asset::exists)
                .findFirst()
                .orElseThrow(() -> name.problem(
                        name.isPresent()
                                ? "there is no " + name.text() + "; give the path from this file"
                                : "name a TTF or OTF file here, or put one of the same name beside this file"));
    }

    /** A file that settings refer to. A game's settings may name one of a bundle's, such as the page of buttons. */
    Asset named(Asset settings, String path) {
        Asset near = settings.sibling(path);
        Asset shared = assets.find(FOLDER + "/" + path);
        return !near.exists() && shared.exists() ? shared : near;
    }

    /** The fonts. A file that is only a page or a fallback of another font is none. */
    List<String> names() {
        Set<Asset> parts = parts();
        Set<String> names = new TreeSet<>();
        for (String ending :
                Stream.concat(Stream.of(".png", ".toml"), TYPEFACES.stream()).toList()) {
            for (String name : assets.names(FOLDER, ending)) {
                Asset file = assets.find(FOLDER + "/" + name + ending);
                if (!parts.contains(file) && (!ending.equals(".toml") || mayBeScaled(file))) {
                    names.add(name);
                }
            }
        }
        names.addAll(bmFontNames());
        return List.copyOf(names);
    }

    private boolean mayBeScaled(Asset settings) {
        try {
            return isScaled(assets.data(settings));
        } catch (Problem broken) {
            // Reading it as a font reports the fault.
            return true;
        }
    }

    private List<String> bmFontNames() {
        return assets.names(FOLDER, ".fnt", ".xml").stream()
                .filter(name -> bmFont(FOLDER + "/" + name).isPresent())
                .toList();
    }

    /** The files that others refer to. */
    Set<Asset> parts() {
        Set<Asset> parts = new HashSet<>();
        bmFontNames().forEach(name -> parts.addAll(pagesOf(name)));
        List<String> folders = new ArrayList<>(List.of(FOLDER));
        assets.names(FOLDER, ENDINGS.toArray(String[]::new)).forEach(name -> folders.add(FOLDER + "/" + name));
        for (String folder : folders) {
            assets.names(folder, ".toml")
                    .forEach(name -> addPartsOf(assets.find(folder + "/" + name + ".toml"), parts));
        }
        return parts;
    }

    private Collection<Asset> pagesOf(String name) {
        try {
            Collection<Asset> pages = new Descriptor(bmFont(FOLDER + "/" + name).orElseThrow())
                    .pages()
                    .values();
            return pages.stream().allMatch(Asset::exists) ? pages : likelyPagesOf(name);
        } catch (Problem broken) {
            return likelyPagesOf(name);
        }
    }

    /** Reading a broken font reports its fault, and the pictures that are named as its pages are not blamed as well. */
    private List<Asset> likelyPagesOf(String name) {
        return assets.list(FOLDER).stream()
                .filter(path -> path.matches(Pattern.quote(FOLDER + "/" + name) + "_?\\d+\\.png"))
                .map(assets::find)
                .toList();
    }

    private void addPartsOf(Asset file, Set<Asset> parts) {
        try {
            Data settings = assets.data(file);
            if (settings.get("glyphs").isPresent()) {
                parts.add(beside(file, ".png"));
            }
            if (settings.get("file").isPresent()) {
                parts.add(typefaceOf(file));
            }
            for (Data item : settings.get("pages").items()) {
                Asset page = named(file, item.text());
                if (parts.add(page)) {
                    Stream.concat(Stream.of(".png"), TYPEFACES.stream())
                            .forEach(ending -> parts.add(beside(page, ending)));
                    addPartsOf(page, parts);
                }
            }
        } catch (Problem expected) {
            // Reading the font that it belongs to reports the fault.
        }
    }
}
