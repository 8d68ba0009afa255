/**
 * What the core plugs into the API. It is not exported, so no bundle can use it.
 */
@NullMarked
package dev.hotcart.api.core;

import org.jspecify.annotations.NullMarked;
