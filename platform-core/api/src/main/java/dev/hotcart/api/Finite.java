package dev.hotcart.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a {@code double} or {@code float} field of world data that may never be NaN or infinite. Whoever writes such a value has
 * a fault in that tick. The same goes for null in a field of {@code @NullMarked} code that is not {@code @Nullable}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Finite {}
