package dev.hotcart.actors.file;

import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.asset.Want;
import dev.hotcart.basics.api.behaviour.Vocabulary;
import dev.hotcart.basics.api.behaviour.Word;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps each file's definition. It is read again when the file or the running bundles' words change. */
public final class Definitions {
    public static final String FOLDER = "actors";

    private static final Logger LOG = LoggerFactory.getLogger(Definitions.class);

    private final Resource<Source> sources;
    private final Resource<List<String>> names;
    private final Vocabulary vocabulary = new Vocabulary();
    private final Map<String, Reading> readings = new HashMap<>();
    private List<Word> words = List.of();

    /** How the latest reading of a file went. */
    private static final class Reading {
        /** The source that was read, or the problem of finding it. */
        @Nullable
        Object from;

        List<Word> words = List.of();

        @Nullable
        Definition good;

        @Nullable
        Definition earlier;

        @Nullable
        Problem problem;

        String reported = "";
    }

    public Definitions(Registry registry) {
        names = registry.resource((assets, folder) -> assets.names(folder, ".toml"));
        sources = registry.resource(Source::read, assets -> names.get(FOLDER), this::wants);
        registry.on("inspect", LevelStarted.class, (world, started) -> inspect(world));
    }

    /** So that a designer hears of a mistake at once, and not when that actor is first spawned. */
    private void inspect(World world) {
        gatherWords(world);
        List<String> all = names.get(FOLDER);
        for (int i = 0; i < all.size(); i++) {
            Reading reading = read(world, all.get(i));
            if (reading.problem != null) {
                report(all.get(i), reading.problem);
            }
        }
    }

    private List<Want> wants(Source source) {
        Reading reading = readings.get(source.name());
        return reading == null || reading.good == null ? List.of() : reading.good.wants();
    }

    /** Asks the running bundles for their words. It allocates nothing unless those have changed. */
    public void gatherWords(World world) {
        vocabulary.words.clear();
        List<Word> present = world.run(vocabulary).words;
        boolean same = present.size() == words.size();
        for (int i = 0; same && i < present.size(); i++) {
            same = present.get(i).equals(words.get(i));
        }
        if (!same) {
            words = List.copyOf(present);
        }
    }

    /** The last good version of a file. With none, what is wrong with it is a {@link Problem}. */
    public Definition get(World world, String name) {
        gatherWords(world);
        Reading reading = read(world, name);
        if (reading.good == null) {
            throw Objects.requireNonNull(reading.problem);
        }
        return reading.good;
    }

    /** The last good version of a file in the words that were last gathered, or null. */
    public @Nullable Definition find(World world, String name) {
        return read(world, name).good;
    }

    /** Goes back to the version before one that could not be applied. With none, it throws the problem. */
    public Definition reject(String name, Problem problem) {
        Reading reading = Objects.requireNonNull(readings.get(name));
        Definition earlier = reading.earlier;
        if (earlier == null) {
            throw problem;
        }
        reading.earlier = null;
        reading.good = earlier;
        reading.problem = problem;
        report(name, problem);
        return earlier;
    }

    /** Logs a file's mistake, once. */
    public void report(String name, Problem problem) {
        Reading reading = Objects.requireNonNull(readings.get(name));
        if (!reading.reported.equals(problem.getMessage())) {
            reading.reported = problem.getMessage();
            LOG.warn("{}{}", problem.getMessage(), reading.good == null ? "" : "; the last good version stays");
        }
    }

    public String icon(String name) {
        Source source = sources.find(name);
        return source == null ? Source.iconOf(name) : source.icon();
    }

    @SuppressWarnings("ReferenceEquality")
    private Reading read(World world, String name) {
        Reading reading = readings.computeIfAbsent(name, key -> new Reading());
        Object from;
        try {
            from = sources.get(name);
        } catch (Problem problem) {
            from = problem;
        }
        if (from != reading.from || words != reading.words) {
            reading.from = from;
            reading.words = words;
            reread(world, name, reading);
        }
        return reading;
    }

    private void reread(World world, String name, Reading reading) {
        try {
            Definition definition = new Definition(sources.get(name), new Lexicon(world, words, name));
            if (reading.good != null && reading.good.componentsDigest() != definition.componentsDigest()) {
                reading.earlier = reading.good;
            }
            reading.good = definition;
            reading.problem = null;
            reading.reported = "";
        } catch (Problem problem) {
            reading.problem = problem;
            if (reading.good != null) {
                report(name, problem);
            }
        }
    }
}
