package dev.hotcart.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A game that ships, with a recording that plays it from its first level. */
record Sample(String name, Path folder, Path recording) {
    static final List<Sample> ALL = List.of(
            of("highland", Checkout.DEMO, "meadow"),
            of("burrow", Checkout.ROOT.resolve("distribution/examples/burrow"), "one-player"));

    private static Sample of(String name, Path folder, String recording) {
        return new Sample(name, folder, folder.resolve("recordings/" + recording + ".script"));
    }

    /** Builds the game's own code. */
    void build() throws IOException, InterruptedException {
        Checkout.finish(Checkout.hotcart("build", folder.toString()));
    }
}
