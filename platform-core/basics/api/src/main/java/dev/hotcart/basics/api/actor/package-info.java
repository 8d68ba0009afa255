/**
 * Things that are somewhere and do something: bodies, the player, controls, pushes, claims and states.
 *
 * <p>A {@link dev.hotcart.basics.api.actor.Body} is only a box with a velocity. The movement provider moves the
 * player's, basics moves those with {@link dev.hotcart.basics.api.actor.Weight}, and any other stays put unless its
 * own bundle moves it. Whoever moves a body keeps all of its fields true, so that another mover can take over at any
 * tick.
 */
@NullMarked
package dev.hotcart.basics.api.actor;

import org.jspecify.annotations.NullMarked;
