package dev.hotcart.mixer.sound;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.level.Level;
import dev.hotcart.mixer.deck.Deck;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The effects under {@code assets/sounds} and the music under {@code assets/music}. */
public final class Sounds {
    /** Empty for a name that seems to be of a bundle that is absent. */
    private final Resource<Optional<Sound>> effects;

    private final Resource<Optional<Sound>> music;
    private final Resource<List<String>> names;

    private final Resource<Problem> absences;
    private final Function<World, Asset> levelFile;

    public Sounds(Registry registry) {
        effects = registry.resource(Sounds::readyEffect, Folder.EFFECTS::names).loadAhead();
        music = registry.resource(Folder.MUSIC::load, Folder.MUSIC::names).loadAhead();
        names = registry.resource((assets, unused) -> Folder.EFFECTS.names(assets));

        absences = registry.resource(Folder.EFFECTS::missing);
        levelFile = registry.perLevel(Level::file);
    }

    /** Null if it is missing or broken, which is logged once. */
    public @Nullable Sound effect(String name) {
        return find(effects, name);
    }

    public @Nullable Sound music(String name) {
        return find(music, name);
    }

    private static @Nullable Sound find(Resource<Optional<Sound>> sounds, String name) {
        return Objects.requireNonNullElse(sounds.find(name), Optional.<Sound>empty())
                .orElse(null);
    }

    /** Throws a {@link Problem} if the effect cannot be played, whatever the cause. */
    public void requireEffect(String name) {
        if (effects.get(name).isEmpty()) {
            throw absences.get(name);
        }
    }

    public List<String> effectNames() {
        return names.get("");
    }

    /** Decoding an effect when its cue comes would make it late. */
    private static Optional<Sound> readyEffect(Assets assets, String name) {
        Optional<Sound> effect = Folder.EFFECTS.load(assets, name);
        effect.map(Sound::source).ifPresent(source -> {
            source.prepare(Deck.LEAD);
            source.render(0, 1, 1, false, new float[2]);
        });
        return effect;
    }

    /** The name of the music that a level asks for, by its name or by a path from Tiled's file chooser. */
    public static String musicName(String typed) {
        return Folder.MUSIC.nameOf(typed);
    }

    /** In an add-on's level, a bare name means that add-on's music first. */
    public String inLevel(World world, String name) {
        return Names.shorten(Folder.MUSIC.path, levelFile.apply(world).qualify(Folder.MUSIC.path, name));
    }

    public static String ownMusic(String addOn, String name) {
        return Names.shorten(Folder.MUSIC.path, Names.asset(addOn, Folder.MUSIC.path, name));
    }
}
