package dev.hotcart.menus.look;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.ui.api.Skin;
import dev.hotcart.ui.api.Skin.Insets;
import dev.hotcart.ui.api.Skins;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Provides the skins: {@code skins/NAME.png}, which {@code skins/NAME.toml} may describe. */
public final class SkinFiles {
    private static final String TOML = ".toml";
    private static final String[] ENDINGS = {TOML, ".png", ".aseprite", ".ase"};
    private static final int WIDEST_INSET = 4096;

    private SkinFiles() {}

    public static void register(Registry registry) {
        Resource<Optional<Skin>> skins = registry.resource(
                        SkinFiles::read, assets -> assets.names(Skins.FOLDER, ENDINGS))
                .loadAhead();
        registry.provide(Skins.class, name -> {
            Optional<Skin> skin = skins.find(Names.asset(Skins.FOLDER, name));
            return skin == null ? null : skin.orElse(null);
        });
    }

    private static Optional<Skin> read(Assets assets, String name) {
        return assets.findFirst(Stream.of(ENDINGS)
                        .map(ending -> Skins.FOLDER + "/" + name + ending)
                        .toList())
                .map(file -> file.name().endsWith(TOML) ? described(assets, file, name) : inThirds(assets.image(file)));
    }

    private static Skin inThirds(Image image) {
        Insets border = new Insets(image.width() / 3, image.height() / 3, image.width() / 3, image.height() / 3);
        return new Skin(image, border, border, false);
    }

    private static Skin described(Assets assets, Asset file, String name) {
        Data skin = assets.data(file);
        skin.allowOnly("image", "border", "padding", "tile");
        String beside = Stream.of(ENDINGS)
                .skip(1)
                .map(ending -> Names.bare(name) + ending)
                .filter(path -> file.sibling(path).exists())
                .findFirst()
                .orElse(Names.bare(name) + ".png");
        String path = skin.get("image").text(beside);
        Image image;
        try {
            image = assets.image(file.sibling(path));
        } catch (Problem unreadable) {
            throw skin.get("image").problem(String.valueOf(unreadable.getMessage()));
        }
        Insets border = insets(skin.get("border"), inThirds(image).border());
        if (border.across() >= image.width() || border.down() >= image.height()) {
            throw skin.get("border")
                    .problem("it leaves no middle in a picture of " + image.width() + " x " + image.height()
                            + " pixels; make it narrower");
        }
        return new Skin(
                image,
                border,
                insets(skin.get("padding"), border),
                skin.get("tile").flag(false));
    }

    private static Insets insets(Data written, Insets ifAbsent) {
        if (!written.isPresent()) {
            return ifAbsent;
        }
        int[] sides = (written.isList() ? written.items() : List.of(written))
                .stream()
                        .mapToInt(side -> side.within(0, WIDEST_INSET).integer())
                        .toArray();
        int count = sides.length;
        if (count != 1 && count != 2 && count != 4) {
            throw written.problem(
                    "it has " + count + " numbers; give one, [across, down] or [left, top, right, bottom]");
        }
        return new Insets(sides[0], sides[1 % count], sides[2 % count], sides[3 % count]);
    }
}
