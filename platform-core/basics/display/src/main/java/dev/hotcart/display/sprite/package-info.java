/**
 * Sprite sheets, and the entities that are drawn from them.
 *
 * <p>A sheet is a resource. {@code SheetFiles} finds its file and picks a reader: {@code AsepriteSprite}, {@code
 * AsepriteExport}, {@code Atlas} or {@code Grid}. Each fills a {@code SheetBuilder}, which holds the limits.
 *
 * <p>The world knows only the name of the playing tag and how long it has played, so a sheet can be redrawn or retimed
 * without touching any state.
 */
@NullMarked
package dev.hotcart.display.sprite;

import org.jspecify.annotations.NullMarked;
