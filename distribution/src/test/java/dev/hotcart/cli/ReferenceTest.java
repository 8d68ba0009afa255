package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import picocli.CommandLine;

/** Keeps the reference in {@code docs} complete, and its examples correct. */
class ReferenceTest {
    private static final Path DOCS = Path.of("../docs");

    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void everyCommandAndActionIsDescribed() throws IOException {
        Stream<String> ofTheLauncher = Commands.ALL.stream()
                .map(type -> type.getAnnotation(CommandLine.Command.class).name());

        assertNames("scripts.md", ofTheLauncher);
        assertNames("scripts.md", game.run("help", "bindings").lines().map(line -> line.split("\\s")[0]));
    }

    @Test
    void everyKindIsDescribed() throws IOException {
        assertNames("kinds.md", all(Contribution::kinds).map(KindDefinition::name));
    }

    @Test
    void everyExportedChainEventAndServiceIsDescribedWithEverySlotProviderAndAbility() throws IOException {
        Stream<Class<?>> used = all(Contribution::parts)
                .map(part -> part.place().key())
                .filter(Class.class::isInstance)
                .map(key -> (Class<?>) key);
        Stream<Class<?>> types = Stream.of(
                        used,
                        all(Contribution::events),
                        all(bundle -> bundle.services().keySet()))
                .flatMap(each -> each);

        assertNames(
                "chains.md",
                types.filter(type -> type.getName().contains(".api.")).map(Class::getSimpleName));
        assertNames("chains.md", Stream.of(game.run("slots").split("\\s")));
        assertNames("chains.md", all(Contribution::abilities));
    }

    @Test
    void theApisExamplesAddUpToABundleThatRuns() throws IOException {
        TestBundle bundle = new TestBundle("jetpack");
        for (String example : blocks("api.md", "java")) {
            if (!example.contains("@Component") && !example.contains("@Test")) {
                for (String paragraph : example.split("\n\n")) {
                    bundle = paragraph.startsWith("public")
                            ? bundle.declaring(paragraph)
                            : bundle.registering(paragraph);
                }
            }
        }
        game.swap(bundle);
        game.level(Playing.yard(100));

        game.run("hold thrust 20", "expect player.fuel < 9", "wait 120", "expect player.fuel == 10");
        assertThat(game.run("make-rain 5", "rain")).isEqualTo("5");
    }

    @Test
    void theSampleGameFileOpens() throws IOException {
        game.write("game.toml", blocks("game-toml.md", "toml").get(0));
        game.write("levels/first.tmx", Playing.yard(100).xml());

        game.open(game.folder());

        assertThat(game.run("get momentum.topSpeed", "window")).isEqualTo("8\n320\t180\twindowed");
    }

    private <T> Stream<T> all(Function<Contribution, Collection<T>> parts) {
        return game.engine().game().library().bundles().stream().map(parts).flatMap(Collection::stream);
    }

    /** A name counts when some code in the page's text begins with it. */
    private static void assertNames(String page, Stream<String> names) throws IOException {
        String text = Files.readString(DOCS.resolve(page));
        List<String> wanted = names.distinct().toList();
        assertThat(wanted).isNotEmpty();
        assertThat(wanted.stream()
                        .filter(name -> !Pattern.compile("[ \\[]`" + Pattern.quote(name) + "[` ]")
                                .matcher(text)
                                .find()))
                .as("what docs/" + page + " leaves out")
                .isEmpty();
    }

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(DOCS.resolve(page)).replace("\r\n", "\n"))
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
