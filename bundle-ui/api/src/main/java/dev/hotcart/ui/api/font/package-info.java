/**
 * Text in pixel fonts.
 *
 * <pre>{@code
 * Font font = world.service(Fonts.class).font(Fonts.MEDIUM);
 * String text = Markup.escape(name) + ", press " + Markup.glyph(Button.PAD_A);
 * font.draw(canvas.screen(0), text, 192, 108, TextStyle.PLAIN.aligned(Align.CENTRE, Guide.MID));
 * }</pre>
 *
 * <p>All text is {@link dev.hotcart.ui.api.font.Markup}, and all lengths are pixels.
 */
@NullMarked
package dev.hotcart.ui.api.font;

import org.jspecify.annotations.NullMarked;
