package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void roll() {
        game.swap(Addons.ball());
        game.level(new TestLevel(9, 9)
                .point("Ball", 0, 0)
                .named("Dr. Ball")
                .point("ball", 1, 0)
                .named("twin")
                .point("ball", 2, 0)
                .named("twin"));
    }

    @ParameterizedTest
    @CsvSource({
        "0.1, 0.1",
        "1e-7, 0.0000001",
        "1e22, 10000000000000000000000",
        "-0, 0",
        "100.00390625, 100.00390625",
        "+3., 3"
    })
    void numbersPrintAsExactPlainDecimals(String typed, String printed) {
        assertThat(game.run("set 'Dr. Ball.x' " + typed, "get \"Dr. Ball.ball.x\""))
                .isEqualTo(printed);
    }

    @Test
    void linesAreReadAsPeopleTypeThem() {
        assertThat(game.run("\uFEFF  HOLD\tGo\u00A02# roll", "", "# nothing", "get \u201CDr. Ball.x\u201D tick  "))
                .isEqualTo("2 2");
    }

    @Test
    void eachComparisonHoldsAndFails() {
        game.run(
                "expect tick == 0",
                "expect tick != 1",
                "expect tick < 0.5",
                "expect tick <= 0",
                "expect tick > -1",
                "expect tick >= 0.0");

        for (String wrong : List.of("== 1", "!= 0", "< 0", "<= -1", "> 0", ">= 1")) {
            assertThat(game.failure("expect tick " + wrong)).isEqualTo("expected tick " + wrong + ", but it is 0");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            wiat 5                   | did you mean "wait"?
            wait                     | too few arguments; write: wait TICKS
            wait -1                  | not a number of ticks
            wait 1.5                 | not a whole number
            hold go                  | too few arguments
            hold og 5                | no action called "og"
            get twin.x               | 2 entities go by "twin"
            get twim.x               | did you mean "twin"?
            get 'Dr. Ball.y'         | has no "y"
            get 'Dr. Ball.ball.lukc' | did you mean "luck"?
            get rolling.sped         | did you mean "rolling.speed"?
            get "open                | quote is not closed
            set tick 5               | can be read but not set
            set clock.tick 5         | can be read but not set
            set rolling.speed 101    | out of range; use 0 to 100
            set rolling.speed 1,5    | with a point and no comma
            set 'Dr. Ball.x' NaN     | not a number
            expect tick = 0          | not a comparison
            use rolling              | not a provider
            disable rol              | did you mean "roll"?
            level absent.tmx         | absent.tmx
            screenshot a.png         | needs a window
            """)
    void aWrongLineGetsItsCauseAndChangesNothing(String line, String cause) {
        String before = game.hash();

        assertThat(game.failure(line)).contains(cause);
        assertThat(game.hash()).isEqualTo(before);
    }
}
