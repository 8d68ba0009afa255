package dev.hotcart.benchmarks;

import dev.hotcart.runtime.text.InputWord;
import dev.hotcart.runtime.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a recording holds down in each step. */
final class Recorded {
    private Recorded() {}

    static List<List<String>> of(Path recording) throws IOException {
        List<List<String>> steps = new ArrayList<>();
        for (String line : lines(recording)) {
            List<String> words = Words.split(line);
            int last = words.size() - 1;
            List<String> actions = words.subList(1, last).stream()
                    .map(word -> InputWord.parse(word).toString())
                    .sorted()
                    .toList();
            steps.addAll(Collections.nCopies(Integer.parseInt(words.get(last)), actions));
        }
        return steps;
    }

    static List<String> lines(Path recording) throws IOException {
        return Files.readAllLines(recording).stream()
                .filter(line -> line.startsWith("hold ") || line.startsWith("wait "))
                .toList();
    }
}
