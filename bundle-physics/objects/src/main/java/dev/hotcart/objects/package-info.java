/**
 * Things for a fast player to collect, smash, push and run on. They know only bodies and the contracts' chains, so they
 * work under any side-view movement provider.
 */
@NullMarked
package dev.hotcart.objects;

import org.jspecify.annotations.NullMarked;
