package dev.hotcart.cli;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.data.Primitive;
import dev.hotcart.runtime.data.Shape;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes up values that a save could hold, in their plain form. In each of them no field is null and no list is empty. */
final class Samples {
    private final int choice;
    private final boolean extreme;

    private Samples(int choice, boolean extreme) {
        this.choice = choice;
        this.extreme = extreme;
    }

    /** Values that are close to a usual one, and among them have every constant of every enum. */
    static List<Object> ordinary(Shape shape, @Nullable Object usual) {
        return IntStream.range(0, choices(shape))
                .mapToObj(choice -> new Samples(choice, false).of(shape, usual))
                .toList();
    }

    /** A value whose numbers fit no narrower type. */
    static Object extreme(Shape shape, @Nullable Object usual) {
        return new Samples(0, true).of(shape, usual);
    }

    private static int choices(Shape shape) {
        if (shape instanceof Shape.Struct struct) {
            return struct.fields().stream().mapToInt(Samples::choices).max().orElse(1);
        }
        if (shape instanceof Shape.Dictionary map) {
            return Math.max(choices(map.key()), choices(map.item()));
        }
        if (shape instanceof Shape.Sequence list) {
            return choices(list.item());
        }
        return shape instanceof Shape.Choice among
                ? Math.max(1, among.constants().size())
                : 1;
    }

    private Object of(Shape shape, @Nullable Object usual) {
        if (shape instanceof Shape.Struct struct) {
            Map<?, ?> known = usual instanceof Map<?, ?> fields ? fields : Map.of();
            Map<String, Object> fields = new TreeMap<>();
            for (int i = 0; i < struct.names().size(); i++) {
                String name = struct.names().get(i);
                if (!struct.fields().get(i).equals(new Shape.Choice(List.of()))) {
                    fields.put(name, of(struct.fields().get(i), known.get(name)));
                }
            }
            return fields;
        }
        if (shape instanceof Shape.Dictionary map) {
            return Map.of(String.valueOf(of(map.key(), null)), of(map.item(), null));
        }
        if (shape instanceof Shape.Sequence list) {
            return usual instanceof List<?> items && !items.isEmpty()
                    ? items.stream().map(item -> of(list.item(), item)).toList()
                    : List.of(of(list.item(), null));
        }
        if (shape instanceof Shape.Choice among) {
            return among.constants().get(choice % among.constants().size());
        }
        if (usual != null && !(extreme && usual instanceof Number)) {
            return usual;
        }
        return shape instanceof Shape.Word word ? of(word.primitive()) : ofType(((Shape.Reference) shape).type());
    }

    private Object ofType(String type) {
        return switch (type) {
            case "String" -> "text";
            case "Entity" -> Entity.NONE;
            case "Integer" -> of(Primitive.INT);
            case "Character" -> of(Primitive.CHAR);
            default -> of(Primitive.valueOf(type.toUpperCase(Locale.ROOT)));
        };
    }

    private Object of(Primitive primitive) {
        return switch (primitive) {
            case BOOLEAN -> true;
            case BYTE -> whole(Byte.MAX_VALUE);
            case SHORT -> whole(Short.MAX_VALUE);
            case CHAR -> whole(Character.MAX_VALUE);
            case INT -> whole(Integer.MAX_VALUE);
            case LONG -> whole(Long.MAX_VALUE - 1);
            case FLOAT -> 0.5;
            case DOUBLE -> extreme ? 0.1 : 0.5;
        };
    }

    private Long whole(long largest) {
        return extreme ? largest : 1;
    }
}
