package dev.hotcart.scenes;

import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.scene.SceneStep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words {@code give} and {@code take}. */
final class Trade {
    private record Gift(Amount goods, @Nullable Amount price) {}

    private Trade() {}

    static void register(Registry registry) {
        SceneStep.define(registry, "give", List.of("for"), Trade::readGift, Trade::give);
        SceneStep.define(registry, "take", List.of(), (world, value, data) -> Amount.read(world, value), Trade::take);
    }

    private static Gift readGift(World world, Data value, Data data) {
        return new Gift(
                Amount.read(world, value), data.get("for").isPresent() ? Amount.read(world, data.get("for")) : null);
    }

    /** Of a gift, the player gets as much as fits. A purchase is made whole or not at all. */
    private static SceneStep.Outcome give(World world, SceneStep step, Gift gift) {
        Amount goods = gift.goods;
        int fitting = Math.min(goods.count(), goods.heldBy(world, step.subject).room);
        boolean whole = fitting == goods.count();
        if (gift.price != null && (!whole || take(world, step, gift.price) == SceneStep.Outcome.FAILED)) {
            return SceneStep.Outcome.FAILED;
        }
        goods.change(world, step.subject, fitting);
        return whole ? SceneStep.Outcome.DONE : SceneStep.Outcome.FAILED;
    }

    private static SceneStep.Outcome take(World world, SceneStep step, Amount amount) {
        if (amount.heldBy(world, step.subject).count < amount.count()) {
            return SceneStep.Outcome.FAILED;
        }
        amount.change(world, step.subject, -amount.count());
        return SceneStep.Outcome.DONE;
    }
}
