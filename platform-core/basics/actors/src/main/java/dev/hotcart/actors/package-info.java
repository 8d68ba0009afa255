/**
 * Makes a kind of each file in {@code assets/actors}, and runs its state machine.
 *
 * <p>{@code file} reads the files into immutable definitions, in the words that the running bundles offer. {@code Fitting} gives an
 * entity its keys, and follows edits. {@code mind} picks each actor's state and has the shipped moves and conditions. An entity holds
 * only names and counters, so a file can change under it at any tick.
 */
@NullMarked
package dev.hotcart.actors;

import org.jspecify.annotations.NullMarked;
