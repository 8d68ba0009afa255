package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Image;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files of one level while it is read: what has been opened, what it has cost, and what is odd about it. */
final class Reading {
    /** What a Tiled file can be. */
    static final Set<String> DOCUMENTS = Set.of("map", "tileset", "template", "project", "world");

    private static final int MOST_WARNINGS = 100;

    private final Budget budget = new Budget();
    private final Set<Asset> sources = new LinkedHashSet<>();
    private final Map<String, String> warnings = new LinkedHashMap<>();
    private final Map<ImageKey, Image> images = new HashMap<>();
    private final MessageDigest digest = sha256();
    private @Nullable Xml xml;

    /** The same file gives other pixels under another colour key. A key of 0 is none. */
    private record ImageKey(Asset file, int colourKey) {}

    Budget budget() {
        return budget;
    }

    void spend(Limit limit, long amount, Node cause) {
        budget.spend(limit, amount, cause::problem);
    }

    /** Notes something odd, once for each cause. */
    void warn(Node place, String cause) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.computeIfAbsent(cause, place::message);
        }
    }

    /** The file that a node names, which must exist. */
    Source find(Node referrer, String written, String what) {
        Source file;
        try {
            file = referrer.source().sibling(written);
        } catch (Problem problem) {
            if (!(referrer.source().asset() instanceof FileAsset)) {
                throw problem;
            }
            throw referrer.problem(
                    "the " + what + " " + Node.quote(written) + " is not a path that this system allows");
        }
        if (!file.asset().exists()) {
            throw referrer.problem("the " + what + " \"" + written + "\" is missing; put it at "
                    + file.asset().name() + ", or correct the path in Tiled");
        }
        return file;
    }

    byte[] bytes(Source file) {
        byte[] bytes = file.asset().bytes();
        Limit.FILE_BYTES.check(bytes.length, file::problem);
        budget.spend(Limit.FILES, 1, file::problem);
        budget.spend(Limit.TOTAL_BYTES, bytes.length, file::problem);
        sources.add(file.asset());
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        digest.update(bytes);
        return bytes;
    }

    /** Parses a file as XML or JSON, by what it holds, and checks that it is a "map", "tileset" or "template". */
    Node document(Source file, String expected) {
        byte[] bytes = bytes(file);
        if (Ldtk.names(file)) {
            throw Ldtk.advice(file);
        }
        Node root = switch (firstSign(bytes)) {
            case '<' -> xml().read(file, bytes, budget);
            case '{' -> JsonNodes.document(Json.read(file, bytes, budget));
            case 0 -> throw file.problem("the file is empty, but should be a Tiled " + expected);
            default -> throw file.problem("not a Tiled " + expected + ": it is neither XML nor a JSON object");
        };
        if (!root.tag().equals(expected)) {
            boolean known = DOCUMENTS.contains(root.tag());
            throw file.problem(
                    known ? "this is a Tiled " + root.tag() + ", not a " + expected : "not a Tiled " + expected);
        }
        return root;
    }

    /** The first printable ASCII byte, which is the same behind any byte-order mark and in UTF-16. */
    private static int firstSign(byte[] bytes) {
        for (byte sign : bytes) {
            if (sign > ' ') {
                return sign;
            }
        }
        return 0;
    }

    private Xml xml() {
        xml = xml == null ? new Xml() : xml;
        return xml;
    }

    /** The picture that a tileset, tile or layer names or embeds, if any. */
    @Nullable
    Image imageOf(Node owner) {
        Node image = owner.child("image");
        if (image == null) {
            return null;
        }
        if (image.has("source")) {
            return image(find(image, image.text("source"), "image"), colourKeyOf(owner));
        }
        Node data = image.child("data");
        if (data == null) {
            return null;
        }
        if (data.content().isBlank()) {
            warn(image, "an embedded image is empty, so nothing is drawn for it");
            return null;
        }
        Image embedded =
                Images.decode(base64(data, data.content()), budget, cause -> data.problem("embedded image: " + cause));
        return keyedOut(embedded, colourKeyOf(owner));
    }

    Image image(Source file, int colourKey) {
        return images.computeIfAbsent(
                new ImageKey(file.asset(), colourKey),
                key -> keyedOut(Images.decode(bytes(file), budget, file::problem), colourKey));
    }

    static int colourKeyOf(Node owner) {
        Node image = owner.child("image");
        return image == null || !image.has("trans") ? 0 : image.colour("trans", 0) | 0xff000000;
    }

    private static Image keyedOut(Image image, int colourKey) {
        if (colourKey != 0) {
            int[] pixels = image.pixels();
            Arrays.setAll(pixels, i -> pixels[i] == colourKey ? 0 : pixels[i]);
        }
        return image;
    }

    static byte[] base64(Node place, String text) {
        try {
            return Base64.getMimeDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            throw place.problem("the base64 data is damaged");
        }
    }

    List<String> warnings() {
        return List.copyOf(warnings.values());
    }

    Set<Asset> sources() {
        return Collections.unmodifiableSet(sources);
    }

    /** Ends the digest, so it is asked for once. */
    String fingerprint() {
        return HexFormat.of().formatHex(digest.digest());
    }

    static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
