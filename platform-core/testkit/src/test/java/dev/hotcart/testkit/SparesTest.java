package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SparesTest {
    private static TestBundle counting(String name) {
        return new TestBundle(name).declaring("static int games; int asked;").registering("""
                games++;
                registry.command("%s", (view, call) -> call.print(games + " " + ++asked));
                """.formatted(name));
    }

    @Test
    void aLaterGameKeepsTheShippedClassesAndNothingElse() {
        try (TestGame builder = TestGame.of()) {
            Path shipped = builder.build(counting("stock")
                    .header("Bundle-SymbolicName", "dev.hotcart.stock")
                    .header("Hotcart-Domain", "physics"));
            Path added = builder.build(counting("extra"));

            for (int games = 1; games <= 2; games++) {
                try (TestGame game = TestGame.of(shipped, added)) {
                    assertThat(game.run("stock", "extra")).isEqualTo(games + " 1\n1 1");
                }
            }
        }
    }
}
