/**
 * Publishing add-ons, and adding them to a game. All of a change is fetched and checked in memory, and the game is
 * started with it, before the first file is written.
 */
@NullMarked
package dev.hotcart.cli.repository;

import org.jspecify.annotations.NullMarked;
