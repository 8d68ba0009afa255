package dev.hotcart.display.sprite;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import dev.hotcart.basics.api.show.Sheets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the file of a sheet's name, and hands it to the reader of its format. */
final class SheetFiles {
    private static final Logger LOG = LoggerFactory.getLogger(SheetFiles.class);

    private static final String JSON = ".json";
    private static final String ASEPRITE = ".aseprite";
    private static final String ASE = ".ase";
    private static final String TOML = ".toml";
    private static final String PNG = ".png";

    private final Assets assets;
    private final String name;

    private SheetFiles(Assets assets, String name) {
        this.assets = assets;
        this.name = name;
    }

    static List<String> names(Assets assets) {
        return assets.names(Sheets.FOLDER, JSON, ASEPRITE, ASE, TOML, PNG).stream()
                .filter(name -> !(name + JSON).endsWith(PhaserAnimations.ENDING))
                .toList();
    }

    static boolean exists(Assets assets, String name) {
        return new SheetFiles(assets, name).foremost().isPresent();
    }

    static Sheet read(Assets assets, String name) {
        return new SheetFiles(assets, name).read();
    }

    private Sheet read() {
        Asset foremost = foremost()
                .orElseThrow(() -> new Problem(Sheets.FOLDER + "/" + name + ": there is no such sheet; put " + name
                        + ASEPRITE + ", " + name + PNG + " or an exported " + name + JSON + " in assets/"
                        + Sheets.FOLDER + ", in the game's folder or in a bundle"));
        Asset file = repainted(foremost).orElse(foremost);
        SheetBuilder sheet = new SheetBuilder(assets, file);
        return switch (file.name().substring(file.name().lastIndexOf('.'))) {
            case JSON -> json(sheet);
            case TOML -> Grid.read(sheet);
            case PNG -> sheet.build(List.of(Frame.of(sheet.image(file).whole(), SheetBuilder.DEFAULT_MILLIS)));
            default -> AsepriteSprite.read(sheet);
        };
    }

    private Optional<Asset> foremost() {
        return first(JSON, ASEPRITE, ASE, TOML, PNG);
    }

    /** The bundle's frames and tags, if this file only repaints them: it is their picture, or was exported as that. */
    private Optional<Asset> repainted(Asset file) {
        if (file.name().endsWith(PNG)) {
            return describing(file, JSON, TOML);
        }
        return file.name().endsWith(JSON) || file.name().endsWith(TOML)
                ? Optional.empty()
                : first(PNG, ASEPRITE, ASE).flatMap(picture -> describing(picture, JSON));
    }

    /** The file that cuts up a picture of this name and size. */
    private Optional<Asset> describing(Asset picture, String... endings) {
        String bare = Names.bare(name);
        return new SheetFiles(assets, bare)
                .first(endings)
                .filter(file -> file.sibling(Page.lastPart(bare) + PNG).equals(picture))
                .filter(file -> file.name().endsWith(TOML) || fits(picture, file));
    }

    private boolean fits(Asset picture, Asset json) {
        Data size = assets.data(json).get("meta").get("size");
        Image image = assets.image(picture);
        return size.get("w").integer(image.width()) == image.width()
                && size.get("h").integer(image.height()) == image.height();
    }

    private Sheet json(SheetBuilder sheet) {
        first(ASEPRITE, ASE, JSON)
                .filter(source -> !source.equals(sheet.file()))
                .ifPresent(source -> LOG.warn(
                        "{}: it is not read while its export is there; delete {} to see each save in the game",
                        source.name(),
                        name + (first(JSON, PNG).equals(Optional.of(sheet.file())) ? JSON : PNG)));
        Data root = assets.data(sheet.file());
        return Atlas.isOne(root) ? Atlas.read(sheet, root) : AsepriteExport.read(sheet, root);
    }

    private Optional<Asset> first(String... endings) {
        return assets.findFirst(Stream.of(endings)
                .map(ending -> Sheets.FOLDER + "/" + name + ending)
                .toList());
    }
}
