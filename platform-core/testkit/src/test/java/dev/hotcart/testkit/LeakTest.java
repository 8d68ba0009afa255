package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LeakTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private static TestBundle worker() {
        return new TestBundle("worker")
                .version("1.2.3")
                .declaring("""
                final Thread thread = new Thread(() -> { try { Thread.sleep(Long.MAX_VALUE); } catch (InterruptedException e) {} }, "pump");
                """)
                .registering("thread.setDaemon(true); thread.start();");
    }

    @Test
    void aThreadThatIsLeftRunningIsReportedWithItsBundleAndVersion() {
        game.swap(worker());

        game.run("eject worker");

        assertThat(game.run("leaks")).isEqualTo("worker\t1.2.3");
        assertThat(game.log())
                .anyMatch(line -> line.contains("worker 1.2.3 is gone but left its thread \"pump\" running"));
        Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("pump"))
                .forEach(Thread::interrupt);
    }

    @Test
    void aThreadThatIsStoppedOnDeactivationIsNoLeak() {
        game.swap(worker().declaring("@Deactivate void stop() { thread.interrupt(); }"));

        assertThat(game.run("eject worker", "leaks")).isEmpty();
        assertThat(game.log()).noneMatch(line -> line.startsWith("WARN"));
    }

    @Test
    void refusedJarsLeaveNoClassesBehind() {
        game.swap(Addons.ball());
        Path broken = game.build(Addons.ball().registering("throw new Error();"));
        Path unborn = game.build(Addons.ball().declaring("public Addon() { throw new Error(); }"));

        game.run("try swap " + broken.getFileName(), "try swap " + unborn.getFileName());

        assertThat(game.run("leaks")).isEmpty();
    }

    @Test
    void comparingRecordsOfABundlesOwnTypesDoesNotKeepItInMemory() {
        Path jar = game.swap(new TestBundle("records")
                .declaring("enum Side { LEFT } record Turn(Side side) {}")
                .registering("""
                registry.command("compare", (view, call) -> {
                    Turn turn = new Turn(Side.LEFT);
                    call.print(turn.equals(new Turn(Side.LEFT)) + " " + (turn.hashCode() + "" + turn).contains("LEFT"));
                });
                """));
        assertThat(game.run("compare")).isEqualTo("true true");

        game.swap(jar);

        assertThat(game.run("leaks")).isEmpty();
    }
}
