package dev.hotcart.fonts;

import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Pen;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Paints what a pen is given into pixels, without blending. */
final class Paper {
    private final Map<List<Integer>, Integer> pixels = new HashMap<>();
    private int tint;

    Pen pen() {
        return (Pen) Proxy.newProxyInstance(
                Pen.class.getClassLoader(), new Class<?>[] {Pen.class}, (pen, method, arguments) -> {
                    if (method.getName().equals("tint")) {
                        tint = (int) arguments[0];
                    } else {
                        paint((Region) arguments[0], (int) (double) arguments[1], (int) (double) arguments[2]);
                    }
                    return pen;
                });
    }

    private void paint(Region picture, int left, int top) {
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int pixel = picture.image().pixel(picture.x() + x, picture.y() + y);
                if (pixel >>> 24 != 0) {
                    pixels.put(List.of(left + x, top + y), pixel & tint);
                }
            }
        }
    }

    /** The top left corner, with each colour as its sign and rows parted by spaces. */
    String show(int width, int height, Map<Integer, String> signs) {
        return IntStream.range(0, height)
                .mapToObj(y -> IntStream.range(0, width)
                        .mapToObj(x -> pixels.containsKey(List.of(x, y)) ? signs.get(pixels.get(List.of(x, y))) : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
