/** What a player picks up and wears: speed shoes, invincibility and the shields. All are lost with a life. */
@NullMarked
package dev.hotcart.powerups.worn;

import org.jspecify.annotations.NullMarked;
