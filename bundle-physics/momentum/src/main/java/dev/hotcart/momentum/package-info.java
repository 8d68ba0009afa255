/**
 * Movement with momentum, slopes and loops: a provider of the {@code movement} slot.
 *
 * <p>All arithmetic is on integers in 1/256 px ({@code Units}), and {@code >>} rounds down, so left and right are not
 * exact mirrors. Collision is by sensors on whole pixels, and leaves a position's fraction alone. On the ground the
 * speed along it, {@code gsp}, rules, and {@code xsp} and {@code ysp} follow from it and the angle.
 *
 * <p>Each tick, {@code Handover} reads the body, the abilities fill in the {@code Wishes}, and {@code Step} runs one of
 * {@code SpinDash}, {@code Ground} and {@code Air}. Their order is fixed, so any ability can be switched off or
 * reordered without changing another.
 */
@NullMarked
package dev.hotcart.momentum;

import org.jspecify.annotations.NullMarked;
