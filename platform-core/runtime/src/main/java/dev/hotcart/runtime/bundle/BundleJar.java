package dev.hotcart.runtime.bundle;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Pack;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.registry.Label;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/** A jar that has been read whole and checked. The file it came from is free to change or go. */
public final class BundleJar {
    /** The header that marks a game's own code. Building a folder that has a {@code game.toml} adds it. */
    public static final String GAME_HEADER = "Hotcart-Game";

    /** Lists the {@link ModNeed}s of a bundle that imports nothing from them. */
    static final String NEEDS_HEADER = "Hotcart-Needs";

    /** Lists the short names of the bundles that it cannot be installed beside. */
    static final String CONFLICTS_HEADER = "Hotcart-Conflicts";

    /** Each makes Felix run or load something, even from a jar that shows no class. */
    private static final List<String> CODE_HEADERS = List.of(
            Constants.BUNDLE_ACTIVATOR,
            Constants.BUNDLE_CLASSPATH,
            Constants.BUNDLE_NATIVECODE,
            Constants.FRAGMENT_HOST,
            "Service-Component");

    private static final String ASSETS = "assets/";
    private static final String SHIPPED_PREFIX = "dev.hotcart.";

    private static final Pattern SHORT_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]*");
    private static final Set<String> BUILD_HEADERS = Set.of("Created-By", "Build-Jdk-Spec", "Bnd-LastModified", "Tool");

    /** Each game of a test run reads the same shipped jars. */
    private static final Map<Path, SoftReference<BundleJar>> SHIPPED = new ConcurrentHashMap<>();

    private final byte[] bytes;
    private final Attributes headers;
    private final String symbolicName;
    private final Label label;
    private final Set<String> classes = new LinkedHashSet<>();
    private final Map<String, Set<String>> listed = new ConcurrentHashMap<>();
    private final Pack assets;
    private final List<ModNeed> needs;
    private final boolean hasCode;

    private BundleJar(Path source, byte[] bytes, JarEntries entries, boolean isMod) {
        this.bytes = bytes;
        this.headers = headers(entries.content(JarFile.MANIFEST_NAME));
        this.symbolicName = header(Constants.BUNDLE_SYMBOLICNAME)
                .orElseThrow()
                .split(";", 2)[0]
                .strip();
        Rank rank = isMod ? Rank.MOD : rank(source);
        Map<String, byte[]> files = new HashMap<>();
        for (String name : entries.names()) {
            if (name.startsWith(ASSETS)) {
                Optional.ofNullable(entries.content(name))
                        .ifPresent(content -> files.put(name.substring(ASSETS.length()), content));
            } else if (name.endsWith(".class") && !name.startsWith("META-INF/") && !name.endsWith("-info.class")) {
                entries.checkClass(name);
                classes.add(name.substring(0, name.length() - ".class".length()).replace('/', '.'));
            }
        }
        Map<String, String> facts = new HashMap<>();
        headers.forEach((name, value) ->
                facts.put("header " + name, BUILD_HEADERS.contains(name.toString()) ? "" : value.toString()));
        facts.put("as a mod", isMod ? "yes" : "");
        facts.values().removeIf(String::isEmpty);
        // A player's consent goes by a mod's digest, and no mod can claim to ship. What ships need only be told from
        // its other versions.
        BiFunction<String, Map<String, String>, String> digest =
                rank == Rank.SHIPPED ? entries::checksum : entries::digest;
        this.label = new Label(
                shortName(),
                version(),
                header("Hotcart-Family").filter(family -> !isMod).orElseGet(this::shortName),
                header("Hotcart-Domain").filter(domain -> !isMod).orElse(Label.ADD_ON),
                rank,
                digest.apply("", facts),
                source,
                header(Constants.EXPORT_PACKAGE).isPresent(),
                !isMod && header("Hotcart-Always").map(Boolean::parseBoolean).orElse(false));
        this.assets = new Pack(digest.apply(ASSETS, Map.of()), files, source);
        this.needs = namesIn(NEEDS_HEADER).stream().sorted().map(ModNeed::of).toList();
        this.hasCode = entries.names().stream().anyMatch(name -> name.endsWith(".class"))
                || CODE_HEADERS.stream().anyMatch(name -> header(name).isPresent());
    }

    /** Reads a jar or a {@link ContentMod}, or says what is wrong with it. */
    public static BundleJar read(Path file) {
        FileAsset source = new FileAsset(file);
        byte[] bytes = ContentMod.isAt(file) ? null : source.bytes();
        try {
            return of(source.path(), bytes == null ? ContentMod.wrap(source.path()) : bytes);
        } catch (Problem problem) {
            throw problem.at(source.name());
        }
    }

    /** The same for one of Hotcart's own jars, whose classes are known to be sound. */
    public static BundleJar readShipped(Path file) {
        FileAsset source = new FileAsset(file);
        byte[] bytes = source.bytes();
        SoftReference<BundleJar> earlier = SHIPPED.get(source.path());
        BundleJar known = earlier == null ? null : earlier.get();
        if (known != null && Arrays.equals(known.bytes, bytes)) {
            return known;
        }
        BundleJar jar = skim(source.path(), bytes)
                .filter(unchanged -> Arrays.equals(bytes, source.bytes()))
                .orElseGet(() -> read(file));
        SHIPPED.put(source.path(), new SoftReference<>(jar));
        return jar;
    }

    private static Optional<BundleJar> skim(Path file, byte[] bytes) {
        try {
            return JarEntries.skim(file)
                    .map(entries -> new BundleJar(file, bytes, entries, false))
                    .filter(jar -> jar.label.isShipped());
        } catch (Problem forAFullReadingToExplain) {
            return Optional.empty();
        }
    }

    /** Checks the bytes of a jar that need not be in its place yet. */
    public static BundleJar of(Path place, byte[] bytes) {
        return new BundleJar(place, bytes, JarEntries.of(bytes), false);
    }

    /** The same bundle as a player's mod, whatever rank its headers claim. */
    public BundleJar asMod() {
        byte[] packed = hasCode ? bytes : ContentMod.repack(manifest(), assets);
        return new BundleJar(label.source(), packed, JarEntries.of(packed), true);
    }

    /** Whether a bundle may go by this name. Such a name is also safe as a file's. */
    public static boolean isShortName(String name) {
        return SHORT_NAME.matcher(name).matches();
    }

    private static Attributes headers(byte @Nullable [] manifest) {
        try {
            Attributes headers = new Manifest(new ByteArrayInputStream(manifest == null ? new byte[0] : manifest))
                    .getMainAttributes();
            if (Objects.requireNonNullElse(headers.getValue(Constants.BUNDLE_SYMBOLICNAME), "")
                    .isBlank()) {
                throw new Problem(
                        "it is a plain jar and not a bundle, as its manifest has no Bundle-SymbolicName; build it with bnd");
            }
            return headers;
        } catch (IOException e) {
            throw new Problem("its manifest is malformed (" + e.getMessage() + "); build it again with bnd", e);
        }
    }

    private String shortName() {
        String name = header("Hotcart-Name").orElseGet(() -> symbolicName().replaceFirst(".*\\.", ""));
        if (!isShortName(name)) {
            throw new Problem(
                    "\"" + name + "\" cannot be a bundle's short name; set Hotcart-Name to letters, digits, - and _");
        }
        return name;
    }

    private Rank rank(Path source) {
        if (symbolicName.startsWith(SHIPPED_PREFIX) && header("Hotcart-Domain").isPresent()) {
            return Rank.SHIPPED;
        }
        return header(GAME_HEADER).map(Boolean::parseBoolean).orElseGet(() -> isBuiltInAGame(source))
                ? Rank.GAME
                : Rank.ADD_ON;
    }

    /** Whether a jar, or a folder of classes, is where a build puts a game's own code. Maven adds no header to it. */
    public static boolean isBuiltInAGame(Path output) {
        Path folder = Disk.folderOf(output);
        return folder.endsWith("target") && Files.exists(folder.resolveSibling("game.toml"));
    }

    private String version() {
        try {
            return Version.parseVersion(header(Constants.BUNDLE_VERSION).orElse(""))
                    .toString();
        } catch (IllegalArgumentException e) {
            throw new Problem("its Bundle-Version is not of the form 1.2.3; build it with bnd", e);
        }
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.getValue(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** The names in a header that lists packages or bundles. */
    public Set<String> namesIn(String header) {
        return listed.computeIfAbsent(header, this::parseNames);
    }

    private Set<String> parseNames(String header) {
        if (header(header).isEmpty()) {
            return Set.of();
        }
        String unquoted = header(header).orElse("").replaceAll("\"[^\"]*\"", "");
        return Stream.of(unquoted.split("[,;]"))
                .map(String::strip)
                .filter(name -> !name.isEmpty() && !name.contains("="))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Whether it needs the other, or its classes may be wired to the other's, so that it must be installed again when the other is. */
    public boolean dependsOn(BundleJar other) {
        return !Collections.disjoint(namesIn(Constants.IMPORT_PACKAGE), other.exports())
                || namesIn(Constants.REQUIRE_BUNDLE).contains(other.symbolicName())
                || needs.stream().anyMatch(need -> need.name().equals(other.name()));
    }

    public List<ModNeed> needs() {
        return needs;
    }

    /** Whether either says that it cannot be installed beside the other. */
    public boolean conflictsWith(BundleJar other) {
        return !name().equals(other.name())
                && (namesIn(CONFLICTS_HEADER).contains(other.name())
                        || other.namesIn(CONFLICTS_HEADER).contains(name()));
    }

    /** Whether installing it could run anything. */
    public boolean hasCode() {
        return hasCode;
    }

    public Set<String> exports() {
        return namesIn(Constants.EXPORT_PACKAGE);
    }

    public String symbolicName() {
        return symbolicName;
    }

    public Label label() {
        return label;
    }

    public String name() {
        return label.name();
    }

    /** What players know it as. Unless it is told otherwise, bnd gives the symbolic name, which is not for them. */
    public String title() {
        return header(Constants.BUNDLE_NAME)
                .filter(title -> !title.equals(symbolicName))
                .orElse(name());
    }

    /** The names of its own classes. Those of an embedded jar are not among them. */
    public Set<String> classes() {
        return classes;
    }

    public List<byte[]> classFiles() {
        JarEntries entries = JarEntries.of(bytes);
        return entries.names().stream()
                .filter(name -> name.endsWith(".class"))
                .map(name -> requireNonNull(entries.content(name)))
                .toList();
    }

    public Pack assets() {
        return assets;
    }

    /** Whether it serves a game's makers alone, so that an export leaves it out. */
    public boolean isTool() {
        return header("Hotcart-Tool").map(Boolean::parseBoolean).orElse(false);
    }

    public Manifest manifest() {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putAll(headers);
        return manifest;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    InputStream open() {
        return new ByteArrayInputStream(bytes);
    }
}
