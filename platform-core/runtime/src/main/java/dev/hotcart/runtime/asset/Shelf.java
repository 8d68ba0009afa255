package dev.hotcart.runtime.asset;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Aseprite;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Recording;
import dev.hotcart.level.Images;
import dev.hotcart.level.aseprite.AsepriteFile;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.sound.Recordings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The game's own {@code assets} folder, and the assets of every installed bundle, as one asker sees them. */
public final class Shelf implements Assets {
    private final AssetIndex index;
    private final String asker;
    /** By file. They outlive swaps and edits, or music would be decoded from its start again to carry on. */
    private final Map<String, Opened> recordings;

    private final Meter meter;

    /** Hears of all that is decoded, and may refuse it by throwing. */
    public interface Meter {
        default void decoded(Image image) {}

        default void opened(Recording recording) {}
    }

    private record Opened(String digest, Recording recording) {}

    /** A shelf for a game's folder, or for the sandbox if that is null. */
    public Shelf(@Nullable Path game) {
        this(new AssetIndex(game), Owner.NOBODY, new ConcurrentHashMap<>(), new Meter() {});
    }

    private Shelf(AssetIndex index, String asker, Map<String, Opened> recordings, Meter meter) {
        this.meter = meter;
        this.index = index;
        this.asker = asker;
        this.recordings = recordings;
    }

    /** The same assets for an add-on, to which a bare path means its own file first. */
    public Shelf seenBy(String addOn) {
        return new Shelf(index, addOn, recordings, meter);
    }

    @Override
    public Assets withoutMods() {
        return new Shelf(index.withoutMods(), asker, recordings, meter);
    }

    /** The assets as they are now, for another thread. */
    public Shelf frozen() {
        return asIn(this, meter);
    }

    /** This asker's own copy of some {@link #frozen} assets. */
    public Shelf asIn(Shelf frozen, Meter decoded) {
        return new Shelf(frozen.index.copy(), asker, recordings, decoded);
    }

    public AssetIndex index() {
        return index;
    }

    /** Goes up whenever the bundles' assets change. */
    public int revision() {
        return index.revision();
    }

    /** Notes that someone has saved one of the game's own assets. */
    public void noteEdit() {
        index.noteEdit();
    }

    public int edits() {
        return index.edits();
    }

    @Override
    public Asset find(String path) {
        return index.find(path, asker);
    }

    @Override
    public Optional<Asset> findFirst(List<String> paths) {
        return index.findFirst(paths, asker);
    }

    @Override
    public List<String> list(String path) {
        return index.list(path, asker);
    }

    /** A message that also names the jar, if it is about an asset in one. */
    public String withOrigin(String message) {
        return Origins.addTo(message, index);
    }

    public Problem withOrigin(Problem problem) {
        String message = withOrigin(problem.getMessage());
        return message.equals(problem.getMessage()) ? problem : new Problem(message, problem);
    }

    /** A digest of the game's own assets. */
    public String digestOfOwnFiles() {
        return index.own().digest();
    }

    @Override
    public Image image(Asset file) {
        Image image = Images.decode(file);
        meter.decoded(image);
        return image;
    }

    @Override
    public Aseprite aseprite(Asset file) {
        Aseprite sprite = AsepriteFile.decode(file);
        sprite.frames().forEach(frame -> meter.decoded(frame.image()));
        return sprite;
    }

    @Override
    public Recording recording(Asset file) {
        byte[] bytes = file.bytes();
        String digest = Canonical.digestOfBytes(bytes);
        Opened opened = recordings.get(file.name());
        if (opened == null || !opened.digest().equals(digest)) {
            opened = new Opened(digest, Recordings.open(file.name(), bytes));
            meter.opened(opened.recording());
            recordings.put(file.name(), opened);
        }
        return opened.recording();
    }

    @Override
    public Data data(Asset file) {
        return patches().read(file);
    }

    public Patches patches() {
        return new Patches(index);
    }

    /** The names of the TOML files directly in one of the game's own folders of assets. */
    public List<String> ownNames(String folder) {
        return Pack.names(index.own().startingWith(folder + "/"), folder);
    }
}
