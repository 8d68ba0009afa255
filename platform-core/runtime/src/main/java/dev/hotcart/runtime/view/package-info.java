/** The side of a game that is not hashed: view data, devices and their bindings, the player's profile, and sound. */
@NullMarked
package dev.hotcart.runtime.view;

import org.jspecify.annotations.NullMarked;
