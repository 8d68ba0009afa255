/**
 * Files that a game reads and never changes: pictures, sheets and settings.
 *
 * <p>An asset goes by a path such as {@code sprites/hero.json}. It is looked for in the game's {@code assets} folder,
 * then under {@code assets/} in each bundle's jar, so a game can replace any bundle's art.
 */
@NullMarked
package dev.hotcart.api.asset;

import org.jspecify.annotations.NullMarked;
