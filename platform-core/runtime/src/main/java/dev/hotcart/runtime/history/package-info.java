/**
 * The world's past: keyframes and the steps between them, saves, and recordings.
 *
 * <p>Any recent moment is a keyframe plus a replay. Undoing a broken tick and rewinding are that same operation, which
 * is why a tick costs no copying.
 */
@NullMarked
package dev.hotcart.runtime.history;

import org.jspecify.annotations.NullMarked;
