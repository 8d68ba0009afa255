/**
 * Reading repositories, for the tools and for the Mods screen.
 *
 * <p>A repository is a folder of jars with a standard OSGi index, on a disk or behind a static web server. Nothing in an
 * index is trusted: it may name files below its own folder alone, and a jar counts only once its checksum, name and
 * version are the ones promised.
 */
@NullMarked
package dev.hotcart.player.repository;

import org.jspecify.annotations.NullMarked;
