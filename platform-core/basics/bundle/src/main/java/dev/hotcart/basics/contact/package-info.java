/**
 * Finds what touches a prop without trying every pair.
 *
 * <p>A prop that only players can touch uses {@link dev.hotcart.basics.contact.Touches}. One that any moving body can
 * touch asks the {@link dev.hotcart.basics.contact.Crowd}. Both work in the contact phase, and neither finds the dead.
 */
@NullMarked
package dev.hotcart.basics.contact;

import org.jspecify.annotations.NullMarked;
