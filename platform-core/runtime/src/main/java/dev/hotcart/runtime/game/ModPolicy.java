package dev.hotcart.runtime.game;

import dev.hotcart.api.asset.Data;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The table {@code mods} of {@code game.toml}.
 *
 * @param repositories where the player may get mods
 */
public record ModPolicy(Allow allow, List<URI> repositories) {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");

    /** Which mods a game loads. */
    public enum Allow {
        NONE,
        NO_CODE,
        ALL
    }

    static ModPolicy of(Data table) {
        table.allowOnly("allow", "repositories");
        Data allow = table.get("allow");
        Data listed = table.get("repositories");
        return new ModPolicy(
                switch (allow.text("all")) {
                    case "all" -> Allow.ALL;
                    case "no-code" -> Allow.NO_CODE;
                    case "none" -> Allow.NONE;
                    default ->
                        throw allow.problem(
                                "\"" + allow.text() + "\" is no choice; write \"all\", \"no-code\" or \"none\"");
                },
                GameFile.list(listed).stream()
                        .map(ModPolicy::repository)
                        .distinct()
                        .toList());
    }

    private static URI repository(Data entry) {
        try {
            URI address = new URI(entry.text().strip().replace(" ", "%20"));
            if (isSecure(address)) {
                return address;
            }
        } catch (URISyntaxException e) {
            throw entry.problem("it is not a valid URL: " + e.getMessage());
        }
        throw entry.problem(
                "\"" + entry.text() + "\" does not start with https://; plain http will do only for localhost");
    }

    /** Whether nobody on the network can change what comes from an address. */
    public static boolean isSecure(URI address) {
        return address.getHost() != null
                && ("https".equalsIgnoreCase(address.getScheme())
                        || ("http".equalsIgnoreCase(address.getScheme()) && isLoopback(address)));
    }

    public static boolean isLoopback(URI address) {
        return LOOPBACK.matcher(String.valueOf(address.getHost())).matches();
    }

    public boolean admits(boolean hasCode) {
        return allow == Allow.ALL || (allow == Allow.NO_CODE && !hasCode);
    }
}
