package dev.hotcart.runtime.asset;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Aseprite;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Recording;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.Images;
import dev.hotcart.level.aseprite.AsepriteFile;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.sound.Recordings;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's own {@code assets} folder, in front of the assets of every installed bundle. */
public final class Shelf implements Assets {
    private final @Nullable Path folder;
    /** By file. They outlive swaps and edits, or music would be decoded from its start again to carry on. */
    private final Map<String, Opened> recordings = new ConcurrentHashMap<>();

    private List<Pack> packs = List.of();
    private int revision;
    private int edits;

    /**
     * The assets inside one jar.
     *
     * @param digest of the files, so that a swap which changes only code keeps every cache
     */
    public record Pack(String bundle, String digest, Map<String, byte[]> files) {}

    private record Opened(String digest, Recording recording) {}

    /** A shelf for a game's folder, or for the sandbox if that is null. */
    public Shelf(@Nullable Path game) {
        this.folder = game == null ? null : game.resolve("assets");
    }

    /** Replaces the bundles' assets. Where two have the same path, the earlier pack's counts. */
    public void stock(List<Pack> installed) {
        List<Pack> next =
                installed.stream().filter(pack -> !pack.files().isEmpty()).toList();
        if (!next.stream()
                .map(Pack::digest)
                .toList()
                .equals(packs.stream().map(Pack::digest).toList())) {
            revision++;
        }
        packs = next;
    }

    /** Goes up whenever the bundles' assets change. */
    public int revision() {
        return revision;
    }

    /** Notes that someone has saved one of the game's own assets. */
    public void noteEdit() {
        edits++;
    }

    public int edits() {
        return edits;
    }

    @Override
    public Asset find(String path) {
        String name = Packed.normalise(path);
        Asset own = folder == null ? null : new FileAsset(folder.resolve("any")).sibling(name);
        return own != null && own.exists() ? own : new Packed(this, name);
    }

    @Override
    public Optional<Asset> findFirst(List<String> paths) {
        Stream<Asset> own = paths.stream().map(this::find).filter(asset -> !(asset instanceof Packed));
        Stream<Asset> packed = packs.stream()
                .flatMap(pack -> paths.stream().map(Packed::normalise).filter(pack.files()::containsKey))
                .map(this::find);
        return Stream.concat(own, packed).findFirst();
    }

    @Override
    public List<String> list(String path) {
        String prefix = Packed.normalise(path) + "/";
        return Stream.concat(ownFiles(prefix).stream(), packs.stream().flatMap(pack -> pack.files().keySet().stream()))
                .filter(name -> name.startsWith(prefix) && name.indexOf('/', prefix.length()) < 0)
                .distinct()
                .sorted()
                .toList();
    }

    /** A digest of the game's own assets. */
    public String digestOfOwnFiles() {
        return Canonical.digest(ownFiles("").stream()
                .map(name -> name + Canonical.digestOfBytes(find(name).bytes()))
                .toList());
    }

    /** The game's own files whose paths start like this. No other folder is entered. */
    private List<String> ownFiles(String prefix) {
        Path root = folder;
        if (root == null) {
            return List.of();
        }
        Predicate<Path> onTheWay = path -> {
            String name = Disk.relative(root, path);
            return name.startsWith(prefix) || prefix.startsWith(name + "/");
        };
        return FileTree.files(root, Integer.MAX_VALUE, onTheWay).stream()
                .map(file -> Disk.relative(root, file))
                .sorted()
                .toList();
    }

    @Override
    public Image image(Asset file) {
        return Images.decode(file);
    }

    @Override
    public Aseprite aseprite(Asset file) {
        return AsepriteFile.decode(file);
    }

    @Override
    public Recording recording(Asset file) {
        byte[] bytes = file.bytes();
        String digest = Canonical.digestOfBytes(bytes);
        Opened opened = recordings.get(file.name());
        if (opened == null || !opened.digest().equals(digest)) {
            opened = new Opened(digest, Recordings.open(file.name(), bytes));
            recordings.put(file.name(), opened);
        }
        return opened.recording();
    }

    @Override
    public Data data(Asset file) {
        return Settings.parse(file);
    }

    /** An asset in some bundle's jar. It goes by name, so it follows swaps. */
    public record Packed(Shelf shelf, String name) implements Asset {
        static String normalise(String path) {
            Deque<String> steps = new ArrayDeque<>();
            for (String step : path.split("[/\\\\]", -1)) {
                if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                    steps.removeLast();
                } else if (!step.isEmpty() && !step.equals(".")) {
                    steps.add(step);
                }
            }
            return String.join("/", steps);
        }

        @Override
        public boolean exists() {
            return content().isPresent();
        }

        @Override
        public byte[] bytes() {
            return content()
                    .orElseThrow(() -> new Problem(name
                            + ": there is no such asset; put it under assets/ in the game's folder or in a bundle"))
                    .clone();
        }

        @Override
        public Asset sibling(String path) {
            return shelf.find(name + "/../" + path);
        }

        private Optional<byte[]> content() {
            return shelf.packs.stream()
                    .flatMap(pack -> Stream.ofNullable(pack.files().get(name)))
                    .findFirst();
        }
    }
}
