/**
 * A software mixer. The world emits cues and knows nothing more.
 *
 * <p>On the game thread, effects, music and loops write a playlist in the view: which sound, from when on the host's
 * clock, and how loud. On the sound thread, the deck turns that into samples. Any stretch of any sound can be rendered
 * from the playlist alone, so a new version of this bundle carries on at the very sample where the old one stopped.
 */
@NullMarked
package dev.hotcart.mixer;

import org.jspecify.annotations.NullMarked;
