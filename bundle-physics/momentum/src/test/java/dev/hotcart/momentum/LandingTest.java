package dev.hotcart.momentum;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "hotcart.data", matches = ".+")
class LandingTest {
    @Test
    void everyRecordedLandingGivesItsGroundSpeed() throws IOException {
        Path file = Path.of(System.getProperty("hotcart.data"), "momentum", "landings.csv");
        List<String> cases = Files.readAllLines(file).stream()
                .filter(line -> !line.startsWith("#"))
                .skip(1)
                .toList();

        assertThat(cases).isNotEmpty().allSatisfy(line -> {
            String[] cells = line.split(",", -1);
            MomentumMotion motion = new MomentumMotion();
            motion.xsp = Integer.parseInt(cells[1]);
            motion.ysp = Integer.parseInt(cells[2]);
            Landing.convert(motion, Angles.heading(motion.xsp, motion.ysp), Integer.parseInt(cells[3]));
            assertThat(motion.gsp).isEqualTo(Integer.parseInt(cells[4]));
        });
    }
}
