/**
 * The {@code hotcart} command. Results go to standard output and logs to standard error. The exit status is 0 when
 * done, 1 on failure and 2 for wrong usage.
 */
@NullMarked
package dev.hotcart.cli;

import org.jspecify.annotations.NullMarked;
