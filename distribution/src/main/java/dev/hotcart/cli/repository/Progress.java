package dev.hotcart.cli.repository;

import dev.hotcart.player.repository.Offer;
import dev.hotcart.runtime.bundle.BundleJar;
import java.nio.file.Path;

/** Shows a download on standard error, as a line for each tenth of it. */
final class Progress {
    private final String subject;
    private final long size;
    private long tenths = -1;

    static BundleJar fetch(Offer offer, Path place) {
        return offer.fetch(place, new Progress(offer.bundle().toString(), offer.size())::show);
    }

    private Progress(String subject, long size) {
        this.subject = subject;
        this.size = size;
    }

    private void show(long bytes) {
        long percent = Math.min(100, 100 * bytes / Math.max(1, size));
        if (percent / 10 != tenths) {
            tenths = percent / 10;
            System.err.println("Fetching " + subject + ": " + percent + "% of " + (size + 1023) / 1024 + " KB");
        }
    }
}
