package dev.hotcart.cli.repository;

import dev.hotcart.player.repository.Location;
import dev.hotcart.player.repository.Offer;
import dev.hotcart.runtime.bundle.Versions;
import dev.hotcart.runtime.game.LockFile;
import java.util.Optional;
import org.osgi.framework.Version;

/**
 * What may take the place of an add-on that a game has: a later version of the same bundle from the same repository.
 * Anyone can publish under any name, and an add-on runs with the user's rights.
 *
 * @param symbolicName empty if neither the lock file nor a jar tells it
 * @param home its repository, or the one that the user has asked it to move to
 * @param mayGoBack whether the user has asked for another version than the pinned one
 */
record Pin(LockFile.Entry entry, String symbolicName, Location home, boolean mayGoBack) {
    /** Why an offer of the same short name cannot take its place, with the command that would take it all the same. */
    Optional<String> objection(Offer offer) {
        Version version = offer.bundle().version();
        String what = offer.bundle() + " in " + offer.source();
        if (!isSameBundle(offer)) {
            return Optional.of(what + " is " + offer.symbolicName() + ", and the game's " + entry.name() + " is "
                    + symbolicName + advice(offer.symbolicName() + "@" + version, offer));
        }
        if (!offer.source().equals(home)) {
            return Optional.of(what + " is from another repository than the game's " + entry + ", which is from " + home
                    + advice(entry.name() + "@" + version, offer));
        }
        if (!mayGoBack && Versions.isOlder(version, Version.parseVersion(entry.version()))) {
            return Optional.of(
                    what + " is older than the game's " + entry + advice(entry.name() + "@" + version, offer));
        }
        return Optional.empty();
    }

    boolean isSameBundle(Offer offer) {
        return offer.name().equalsIgnoreCase(entry.name())
                && (symbolicName.isEmpty() || symbolicName.equals(offer.symbolicName()));
    }

    private static String advice(String wish, Offer offer) {
        return "; to change to it, run \"hotcart add " + wish + "\" with --repo " + offer.source();
    }
}
