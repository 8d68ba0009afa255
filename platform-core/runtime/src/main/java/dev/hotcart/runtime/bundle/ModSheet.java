package dev.hotcart.runtime.bundle;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Data;
import dev.hotcart.runtime.asset.Settings;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/** Turns a {@code mod.toml} into a bundle's manifest. */
final class ModSheet {
    static final String NAME = "mod.toml";

    private static final int LONGEST_TEXT = 1000;

    private record InMemory(Supplier<byte[]> content) implements Asset {
        @Override
        public String name() {
            return NAME;
        }

        @Override
        public boolean exists() {
            return true;
        }

        @Override
        public byte[] bytes() {
            return content.get();
        }

        @Override
        public Asset sibling(String path) {
            throw new Problem(NAME + " names no other file");
        }
    }

    private ModSheet() {}

    /** @param fileName what the mod is called if it does not say */
    static Manifest manifest(byte[] toml, String fileName) {
        Data sheet = toml.length == 0 ? Settings.none() : Settings.parse(new InMemory(() -> toml));
        Manifest manifest = new Manifest();
        Attributes headers = manifest.getMainAttributes();
        String title = line(sheet.get("name"), fileName);
        String id = sheet.get("id")
                .text(title.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}_]+", "-")
                        .replaceAll("^[-_]+|-$", ""));
        if (!BundleJar.isShortName(id)) {
            throw sheet.get("id")
                    .problem("\"" + id + "\" cannot identify a mod; give an id of letters, digits and hyphens");
        }
        headers.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        headers.putValue(Constants.BUNDLE_MANIFESTVERSION, "2");
        headers.putValue(Constants.BUNDLE_SYMBOLICNAME, "mod." + id);
        headers.putValue(
                Constants.BUNDLE_VERSION, version(sheet.get("version"), "1").toString());
        headers.putValue(Constants.BUNDLE_NAME, title);
        headers.putValue(Constants.BUNDLE_VENDOR, line(sheet.get("author"), ""));
        headers.putValue(Constants.BUNDLE_DESCRIPTION, line(sheet.get("description"), ""));
        headers.putValue(BundleJar.NEEDS_HEADER, names(sheet.get("needs")));
        headers.putValue(BundleJar.CONFLICTS_HEADER, names(sheet.get("conflicts")));
        headers.values().removeIf(""::equals);
        // A later Hotcart may have more keys, and its mods are to be called too new, not misspelt.
        Version api = version(sheet.get("api"), Host.API_VERSION);
        if (api.compareTo(Version.parseVersion(Host.API_VERSION)) <= 0) {
            sheet.allowOnly("name", "id", "author", "version", "description", "needs", "conflicts", "api");
        }
        if (sheet.get("api").isPresent()) {
            headers.putValue(Constants.IMPORT_PACKAGE, "dev.hotcart.api;version=" + api);
        }
        return manifest;
    }

    private static String line(Data setting, String usual) {
        String text = setting.text(usual).replaceAll("[\\p{Cc}\\s]+", " ").strip();
        if (text.length() > LONGEST_TEXT) {
            throw setting.problem("it is longer than " + LONGEST_TEXT + " letters; shorten it");
        }
        return text;
    }

    private static Version version(Data setting, String usual) {
        try {
            return Version.parseVersion(setting.text(usual).replaceFirst("^(\\d+\\.\\d+\\.\\d+)-", "$1."));
        } catch (IllegalArgumentException e) {
            throw setting.problem("\"" + setting.text() + "\" is not a version; write one such as \"1.2.0\"");
        }
    }

    private static String names(Data setting) {
        List<Data> items = setting.isPresent() && !setting.isList() ? List.of(setting) : setting.items();
        return items.stream().map(Data::text).collect(Collectors.joining(","));
    }
}
