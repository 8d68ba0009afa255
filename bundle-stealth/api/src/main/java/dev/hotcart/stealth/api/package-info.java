/**
 * Light, sight and hearing, and what a guard's brain is made from.
 *
 * <p>Senses, brain and legs are separate. {@link dev.hotcart.stealth.api.Eyes} and {@link dev.hotcart.stealth.api.Ears}
 * attach to anything. A brain reads them and gives an {@link dev.hotcart.stealth.api.Errand}, which stealth walks. To
 * replace the shipped brain, disable the ability {@code guardBrain}.
 */
@NullMarked
package dev.hotcart.stealth.api;

import org.jspecify.annotations.NullMarked;
