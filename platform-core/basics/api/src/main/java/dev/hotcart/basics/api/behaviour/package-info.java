/**
 * Actors that are files, and the words that those files are written in.
 *
 * <p>The bundle {@code actors} makes a kind of each {@code assets/actors/NAME.toml}, and runs its states. Any bundle adds
 * keys, moves and conditions with {@link dev.hotcart.basics.api.behaviour.ActorWords}. Each is a link of a chain here, so
 * it can be wrapped, replaced and switched off like any other part.
 */
@NullMarked
package dev.hotcart.basics.api.behaviour;

import org.jspecify.annotations.NullMarked;
