/**
 * Worlds as files. {@link dev.hotcart.runtime.save.SaveFile} is today's format, and {@link dev.hotcart.runtime.save.FormatOne}
 * brings the earlier one up to it as it is opened. A save holds plain values only, so opening one runs no code and needs
 * no class.
 */
@NullMarked
package dev.hotcart.runtime.save;

import org.jspecify.annotations.NullMarked;
