/** Hidden places, and how many of them have been found. */
@NullMarked
package dev.hotcart.rules.secret;

import org.jspecify.annotations.NullMarked;
