/**
 * Add-on projects: writing a new one, and building one with no Maven.
 *
 * <p>A project is an ordinary Maven and bnd folder, and a game's folder is one too, for the game's own bundle. A
 * {@link dev.hotcart.cli.project.Workshop} compiles it in memory against what bundles may import and nothing else, so
 * what compiles also resolves.
 */
@NullMarked
package dev.hotcart.cli.project;

import org.jspecify.annotations.NullMarked;
