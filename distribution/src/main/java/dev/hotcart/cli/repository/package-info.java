/**
 * Publishing add-ons, and adding them to a game.
 *
 * <p>A repository is a folder of jars with a standard OSGi index, {@code index.xml}, on a disk or behind a static web
 * server. Nothing in an index is trusted: it may name files below its own folder alone, and a jar counts only once its
 * checksum, name and version are the ones promised. All of a change is fetched and checked in memory, and the game is
 * started with it, before the first file is written.
 */
@NullMarked
package dev.hotcart.cli.repository;

import org.jspecify.annotations.NullMarked;
