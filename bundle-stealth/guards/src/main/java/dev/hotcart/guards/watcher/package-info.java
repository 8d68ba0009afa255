/** The kinds that keep watch: guards, cameras and animals. What a guard decides to do is its brain's business. */
@NullMarked
package dev.hotcart.guards.watcher;

import org.jspecify.annotations.NullMarked;
