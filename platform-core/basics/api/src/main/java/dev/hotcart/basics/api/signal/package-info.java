/** How one thing in a level sets off another, through sequences and buttons, whichever bundles they come from. */
@NullMarked
package dev.hotcart.basics.api.signal;

import org.jspecify.annotations.NullMarked;
