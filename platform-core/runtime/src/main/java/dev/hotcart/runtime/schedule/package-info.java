/**
 * Decides what runs, and in what order.
 *
 * <p>A {@link dev.hotcart.runtime.schedule.Schedule} is a pure function of the installed bundles, the {@link
 * dev.hotcart.runtime.schedule.Switches} and the level's properties. Every change builds a new one beside the old, so
 * a change that is refused leaves no trace, and the order of installation cannot matter.
 */
@NullMarked
package dev.hotcart.runtime.schedule;

import org.jspecify.annotations.NullMarked;
