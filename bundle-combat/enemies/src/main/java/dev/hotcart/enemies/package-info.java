/** What there is to fight. The enemies are the files in {@code assets/actors}, and only the dummy is code. */
@NullMarked
package dev.hotcart.enemies;

import org.jspecify.annotations.NullMarked;
