package dev.hotcart.runtime.swap;

import dev.hotcart.api.level.Level;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.schedule.Schedule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change of code that is ready to commit: its bundles are installed beside the old ones, and its schedule is built.
 *
 * @param basis the schedule that was running when it was prepared
 * @param subject the jar that was asked for, or null if the plan only boots or ejects
 * @param incoming the subject and the bundles that depend on it
 * @param installed all bundles once it is committed
 */
public record Plan(
        Schedule basis,
        Level level,
        @Nullable BundleJar subject,
        List<Installed> incoming,
        List<Installed> outgoing,
        List<Installed> installed,
        Schedule schedule) {}
