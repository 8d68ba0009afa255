/**
 * The default {@code Space}.
 *
 * <p>Any code may move a body without saying so, so a plain question looks at every candidate as it is now. A snapshot
 * files the candidates in a grid, once it has been asked often enough for that to pay. Both then apply the same test.
 */
@NullMarked
package dev.hotcart.basics.space;

import org.jspecify.annotations.NullMarked;
