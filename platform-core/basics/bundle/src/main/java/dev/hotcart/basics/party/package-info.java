/** Several players at once: who sits where, joining and leaving, and keeping the group together. With one seat it all stands idle. */
@NullMarked
package dev.hotcart.basics.party;

import org.jspecify.annotations.NullMarked;
