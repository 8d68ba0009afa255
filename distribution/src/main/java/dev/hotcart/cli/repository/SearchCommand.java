package dev.hotcart.cli.repository;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "search", description = "List the add-ons on offer: name, version and description, with tabs between.")
public final class SearchCommand implements Runnable {
    @Mixin
    private Sources sources;

    @Parameters(paramLabel = "WORD", description = "Words that the name or the description must have.")
    private List<String> words = new ArrayList<>();

    @Override
    public void run() {
        List<String> lines = sources.offers().stream()
                .map(offer -> offer.name() + "\t" + offer.bundle().version() + "\t" + offer.description())
                .filter(line -> words.stream()
                        .allMatch(word -> line.toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT))))
                .distinct()
                .toList();
        lines.forEach(System.out::println);
        if (lines.isEmpty()) {
            System.err.println("Nothing was found.");
        }
    }
}
