package dev.hotcart.runtime.names;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectoryTest {
    private static Owned<String> mine(String bundle, Rank rank, boolean running, String slot) {
        return new Owned<>(new Owner(bundle, rank, slot, Set.of("combat"), running), "mine", bundle);
    }

    /** Each word is a bundle: {@code g}, {@code s} or {@code a} for its rank, and a final {@code -} if it is off. */
    private static Directory<String> of(String bundles) {
        return new Directory<>(
                "kind",
                Stream.of(bundles.split(" "))
                        .map(word -> mine(
                                word.replace("-", ""),
                                word.startsWith("g") ? Rank.GAME : word.startsWith("s") ? Rank.SHIPPED : Rank.ADD_ON,
                                !word.endsWith("-"),
                                "")));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            a1 s g,    mine,         a1, a1
            a1 s g,    mine,         '', g
            a1 s g-,   mine,         '', s
            a1 s-,     mine,         '', s
            a1 g-,     mine,         '', g
            a1- a2,    MINE,         '', a2
            a1-,       mine,         '', a1
            a1 a2 s,   A2:mine,      a1, a2
            a1 s g,    hotcart:mine, '', s
            a1 s g,    game:mine,    a1, g
            a1 s,      combat:mine,  '', s
            """)
    void aNameMeans(String bundles, String typed, String asker, String owner) {
        assertThat(of(bundles).get(typed, asker).value()).isEqualTo(owner);
    }

    @Test
    void anAmbiguousOrUnknownNameSaysWhatToWrite() {
        assertThatThrownBy(() -> of("a2 a1 a3-").get("mine", ""))
                .hasMessage("the kind \"mine\" is ambiguous; write a1:mine or a2:mine");
        assertThatThrownBy(() -> of("a1").get("a7:mine", "")).hasMessageEndingWith("did you mean \"a1:mine\"?");
        assertThat(of("a1 a2 s").names()).containsExactly("a1:mine", "a2:mine", "mine");
    }

    @Test
    void aRunningProviderSpeaksForItsSlot() {
        var rivals = new Directory<>(
                "kind", Stream.of(mine("s", Rank.SHIPPED, false, "pen"), mine("a", Rank.ADD_ON, true, "pen")));

        assertThat(rivals.get("mine", "").value()).isEqualTo("a");
    }
}
