package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that never returns is stopped. A test that fails here hangs, so each has a limit. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HangTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void beImpatient() {
        System.setProperty("hotcart.hangMillis", "150");
        try {
            game.engine();
        } finally {
            System.clearProperty("hotcart.hangMillis");
        }
        game.swap(Addons.ball());
        game.level(Addons.oneBall());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (w.tick() == 2) {}",
                "while (w.tick() == 2) { try { w.run(new Ask()); } catch (Throwable t) { } }",
                "if (w.tick() == 2) java.util.stream.Stream.iterate(0, i -> i).forEach(i -> {});",
                "while (w.tick() == 2) { try { Thread.sleep(100_000); } catch (InterruptedException e) { } }"
            })
    void theGamePlaysOnWithoutASystemThatNeverEnds(String loop) {
        game.swap(
                new TestBundle("innocent")
                        .exporting("Ask", "public final class Ask { public double sum; }")
                        .registering(
                                "registry.link(\"slow\", Ask.class, (w, ask, next) -> { for (int i = 0; i < 999; i++) ask.sum += Math.sin(i); });"));
        game.swap(
                new TestBundle("stuck").registering("registry.system(\"spin\", Phase.THINK, w -> { " + loop + " });"));

        assertThat(game.failure("hold go 5"))
                .contains("at tick 2, stuck 1.0.0 ran for more than 150 ms without returning at Addon.java:2 in spin");
        assertThat(game.run("get ball.x")).isEqualTo("5");
        assertThat(game.status("innocent")).isEqualTo("active");
        assertThat(Thread.currentThread().isInterrupted()).isFalse();
    }

    @Test
    void aDrawOrARegistrationThatNeverEndsIsStoppedToo() {
        Path jar = game.build(new TestBundle("slow")
                .registering(
                        "for (int i = 0; i < 3; ) { java.util.concurrent.locks.LockSupport.parkNanos(20_000_000); }"));
        assertThat(game.failure("swap " + jar.getFileName()))
                .contains("slow 1.0.0 did not register: it ran for more than");

        game.swap(new TestBundle("artist")
                .registering("registry.draw(\"spin\", (view, canvas) -> { while (view != null) {} });"));
        assertThatThrownBy(() -> game.draw(new RecordingCanvas(32, 32), 1))
                .hasMessageContaining("artist 1.0.0 ran for more than");
        assertThat(game.run("hold go 1", "get ball.x")).isEqualTo("1");
    }

    @Test
    void whatCannotBeStoppedLeavesARescueSave() throws InterruptedException {
        game.engine().useProfile(game.folder().resolve("player/profile.toml"));
        Path rescue = game.folder().resolve("player/rescue.save");
        game.swap(
                new TestBundle("locked")
                        .registering(
                                "registry.system(\"wait\", Phase.THINK, w -> { if (w.tick() == 70) synchronized (\"hang test\") { w.tick(); } });"));
        Thread player = new Thread(() -> game.audit(false).run("try hold go 80"));
        synchronized ("hang test") {
            player.start();
            while (!Files.exists(rescue)) {
                Thread.sleep(20);
            }
        }
        player.join();

        assertThat(game.run("load player/rescue.save", "get ball.x")).isEqualTo("60");
    }
}
