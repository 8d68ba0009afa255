package dev.hotcart.display.sprite;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Property;
import dev.hotcart.display.effect.ShaderLibrary;
import java.util.ArrayList;
import java.util.List;

/** How an object's properties dress its sprite. Its pose multiplies the scale, and replaces the rest. */
record Costume(MapObject object, double scale, String palette, String shader) {
    private static final Property<Double> SCALE = Property.number("spriteScale", 1, 0.05, 64);
    private static final Property<String> PALETTE = Property.text("spritePalette", "");

    static List<Costume> in(Level level) {
        List<Costume> costumes = new ArrayList<>();
        for (MapObject object : level.objects()) {
            try {
                Costume costume = new Costume(
                        object,
                        SCALE.from(object.properties()),
                        PALETTE.from(object.properties()).strip(),
                        ShaderLibrary.SPRITE_SHADER.from(object.properties()).strip());
                if (costume.scale != 1 || !costume.palette.isEmpty() || !costume.shader.isEmpty()) {
                    costumes.add(costume);
                }
            } catch (Problem problem) {
                throw problem.at(object.describe());
            }
        }
        return costumes;
    }
}
