/** Words and numbers as people type and read them. */
@NullMarked
package dev.hotcart.runtime.text;

import org.jspecify.annotations.NullMarked;
