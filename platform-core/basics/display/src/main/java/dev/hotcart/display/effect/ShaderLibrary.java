package dev.hotcart.display.effect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Link;
import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.asset.Review;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.show.Shading;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Reads {@code shaders/NAME.glsl}, and lines such as {@code water height=2 tint=#602a72a0} that give one its values. */
public final class ShaderLibrary {
    /** The property of a map, a layer or a zone. */
    public static final Property<String> SHADER = Property.text("shader", "");

    /** The property of any object, for its sprite. */
    public static final Property<String> SPRITE_SHADER = Property.text("spriteShader", "");

    private static final String ENDING = ".glsl";

    /** The time starts again after an hour, before a float grows too coarse for it. */
    private static final int TICKS_IN_AN_HOUR = 3600 * World.TICKS_PER_SECOND;

    private final Resource<Shader> files;
    private final Resource<Shader> lines;
    private final Resource<Boolean> present;

    private ShaderLibrary(Registry registry) {
        files = registry.resource(ShaderLibrary::read, ShaderLibrary::names).loadAhead();
        lines = registry.resource(this::readLine);
        present = registry.resource((assets, name) -> fileOf(assets, name).exists());
    }

    public static void register(Registry registry) {
        ShaderLibrary library = new ShaderLibrary(registry);
        registry.link("readShader", Shading.class, library::answer).first();
        registry.review(library::review);
        Filters.register(registry, library.present);
        ShockWaves.register(registry);
        Transition.register(registry);
    }

    private void answer(World world, Shading shading, Link.Next next) {
        shading.shader = lines.find(shading.values.isEmpty() ? shading.name : shading.name + " " + shading.values);
        shading.set(Shader.TIME, (world.tick() % TICKS_IN_AN_HOUR + shading.view.blend()) / World.TICKS_PER_SECOND);
        next.pass();
    }

    private static List<String> names(Assets assets) {
        return assets.names(Shading.FOLDER, ENDING);
    }

    private static Asset fileOf(Assets assets, String name) {
        return assets.find(Shading.FOLDER + "/" + name + ENDING);
    }

    private static Shader read(Assets assets, String name) {
        Asset file = fileOf(assets, name);
        if (!file.exists()) {
            throw new Problem("there is no shader " + Shading.FOLDER + "/" + name + ENDING + hint(name, names(assets)));
        }
        return Shader.parse(file.name(), new String(file.bytes(), UTF_8));
    }

    private Shader readLine(Assets assets, String line) {
        List<String> words =
                List.of(line.strip().replaceAll("\\s*([=,])\\s*", "$1").split("\\s+"));
        Shader shader = files.get(words.get(0));
        for (String word : words.subList(1, words.size())) {
            try {
                shader = with(assets, shader, word);
            } catch (Problem problem) {
                throw problem.at("the shader \"" + line + "\"");
            }
        }
        return shader;
    }

    private static Shader with(Assets assets, Shader shader, String word) {
        int equals = word.indexOf('=');
        if (equals < 0) {
            throw new Problem("\"" + word + "\" sets nothing; write NAME=VALUE");
        }
        String name = word.substring(0, equals);
        String value = word.substring(equals + 1);
        Set<String> known = shader.source().uniforms().keySet();
        Shader.Uniform uniform = shader.source().uniforms().get(name);
        if (uniform == null) {
            throw new Problem(shader.source().file() + " has no uniform \"" + name + "\"" + hint(name, known));
        }
        if (uniform.isPicture()) {
            return shader.with(name, assets.image(assets.find(value)));
        }
        int size = uniform.initial().size();
        if (value.startsWith("#") && size >= 3) {
            return shader.withColour(
                    name, valueOf(Property.colour(name, 0), value).argb());
        }
        double[] numbers = Stream.of(
                        value.replace("true", "1").replace("false", "0").split(",", -1))
                .mapToDouble(number -> valueOf(Property.number(name, Double.NaN), number))
                .toArray();
        if ((numbers.length != 1 && numbers.length != size)
                || DoubleStream.of(numbers).anyMatch(Double::isNaN)) {
            throw new Problem(
                    "\"" + name + "\" takes " + (size == 1 ? "one number" : size + " numbers with commas between"));
        }
        return shader.with(name, numbers);
    }

    private static <T> T valueOf(Property<T> property, String text) {
        return property.from(new Properties(Map.of(property.name(), text)));
    }

    private static String hint(String name, Collection<String> known) {
        return Names.closeTo(name, known)
                .map(near -> "; did you mean \"" + near + "\"?")
                .orElse("");
    }

    private void review(World world, Review review) {
        Level level = world.level();
        String file = level.file().name();
        review(review, file, SHADER, level.properties());
        review(review, file, Transition.PROPERTY, level.properties());
        level.layers()
                .forEach(
                        layer -> review(review, file + ": layer \"" + layer.name() + "\"", SHADER, layer.properties()));
        level.objects().forEach(object -> {
            boolean zone = world.has(world.entityOf(object), Filters.Zone.class);
            review(review, file + ": " + object.describe(), zone ? SHADER : SPRITE_SHADER, object.properties());
        });
    }

    private void review(Review review, String place, Property<String> property, Properties properties) {
        try {
            String line = property.from(properties).strip();
            if (!line.isEmpty()) {
                lines.get(line);
            }
        } catch (Problem problem) {
            review.warn(place + ": " + problem.getMessage());
        }
    }
}
