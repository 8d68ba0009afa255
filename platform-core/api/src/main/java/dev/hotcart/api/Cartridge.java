package dev.hotcart.api;

/**
 * The entry point of a bundle: its one Declarative Services component.
 *
 * <pre>{@code
 * @Component
 * public final class Wind implements Cartridge {
 *     public void register(Registry registry) {
 *         var force = registry.tunable("force", 0.02, -1, 1, "Push on airborne bodies, px/tick²");
 *         registry.system("blow", Phase.THINK, Body.class, (world, entity, body) -> {
 *             if (!body.grounded) {
 *                 body.vx += force.getAsDouble();
 *             }
 *         });
 *     }
 * }
 * }</pre>
 */
@FunctionalInterface
public interface Cartridge {
    /**
     * Declares the bundle's parts. It is called once for each version, possibly off the game thread while the previous
     * version plays on. If it throws, the bundle is refused and nothing has changed. The core withdraws the parts by
     * itself, so there is no clean-up to write.
     */
    void register(Registry registry);
}
