package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Image;
import dev.hotcart.level.aseprite.AsepriteFile;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.w3c.dom.Element;

/** Turns image files into pixels and back, with no display and no temporary file. */
public final class Images {
    private static final Set<String> FORMATS = Set.of("png", "jpeg", "gif", "bmp");
    private static final int PNG_DEPTH_AT = 24;
    private static final int PNG_COLOUR_TYPE_AT = 25;

    private Images() {}

    /**
     * Decodes a PNG, JPEG, GIF, BMP or Aseprite file, whatever its name, and of an animation its first frame. A damaged
     * or oversized one is a {@link Problem}.
     */
    public static Image decode(Asset file) {
        return decode(file.bytes(), new Budget(), cause -> new Problem(file.name() + ": " + cause));
    }

    /**
     * Call it before any bundle's code runs. The first use of ImageIO in a process keeps the thread's context class loader for ever, and
     * that must not be a bundle's.
     */
    public static void start() {
        IIORegistry.getDefaultInstance();
    }

    /** The content of a PNG file that holds exactly these pixels. */
    public static byte[] png(Image image) {
        BufferedImage picture = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_ARGB);
        picture.getRaster().setDataElements(0, 0, image.width(), image.height(), image.pixels());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static Image decode(byte[] bytes, Budget budget, Function<String, Problem> refusal) {
        if (AsepriteFile.isOne(bytes)) {
            AsepriteFile file = new AsepriteFile(bytes, refusal);
            spend(file.width(), file.height(), budget, refusal);
            return file.firstFrame();
        }
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            ImageReader reader = readerOf(in, refusal);
            try {
                reader.setInput(in, true, true);
                spend(reader.getWidth(0), reader.getHeight(0), budget, refusal);
                Image image = pixelsOf(reader.read(0));
                if (isPngOfFewGreys(reader, bytes)) {
                    clearGrey(image, reader, bytes[PNG_DEPTH_AT]);
                }
                return image;
            } finally {
                reader.dispose();
            }
        } catch (Problem problem) {
            throw problem;
        } catch (IOException | RuntimeException e) {
            // ImageIO's decoders meet damage with unchecked exceptions of every kind.
            Problem problem = refusal.apply("the image is damaged or cut short; export it again");
            problem.addSuppressed(e);
            throw problem;
        }
    }

    private static void spend(int width, int height, Budget budget, Function<String, Problem> refusal) {
        long pixels = (long) width * height;
        Limit.IMAGE_SIDE.check(Math.max(width, height), refusal);
        Limit.IMAGE_PIXELS.check(pixels, refusal);
        budget.spend(Limit.TOTAL_PIXELS, Math.max(0, pixels), refusal);
    }

    private static ImageReader readerOf(ImageInputStream in, Function<String, Problem> refusal) throws IOException {
        for (Iterator<ImageReader> readers = ImageIO.getImageReaders(in); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            if (FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
                return reader;
            }
        }
        throw refusal.apply("not a PNG, JPEG, GIF, BMP or Aseprite image; export it as one of those");
    }

    private static boolean isPngOfFewGreys(ImageReader reader, byte[] bytes) throws IOException {
        return reader.getFormatName().equalsIgnoreCase("png")
                && bytes[PNG_COLOUR_TYPE_AT] == 0
                && bytes[PNG_DEPTH_AT] < 8;
    }

    /** ImageIO misses the see-through grey of a PNG with under 8 bits a pixel, which optimisers make of fonts. */
    private static void clearGrey(Image image, ImageReader reader, int depth) throws IOException {
        Element metadata = (Element) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
        if (metadata.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element key) {
            int clear = Integer.parseInt(key.getAttribute("gray")) * 0xff / ((1 << depth) - 1);
            int[] pixels = image.pixels();
            Arrays.setAll(pixels, i -> (pixels[i] & 0xff) == clear ? pixels[i] & 0xffffff : pixels[i] | 0xff000000);
        }
    }

    private static Image pixelsOf(BufferedImage picture) {
        int width = picture.getWidth();
        int height = picture.getHeight();
        ColorModel model = picture.getColorModel();
        int space = model.getColorSpace().getType();
        boolean plain =
                model instanceof ComponentColorModel && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB);
        return new Image(
                width, height, plain ? samplesOf(picture) : picture.getRGB(0, 0, width, height, null, 0, width));
    }

    /** Takes the samples as the file has them. Java's own conversion treats grey as linear light, and brightens it. */
    private static int[] samplesOf(BufferedImage picture) {
        ColorModel model = picture.getColorModel();
        int width = picture.getWidth();
        int bands = model.getNumComponents();
        int colourStep = model.getNumColorComponents() == 1 ? 0 : 1;
        int brightest = (1 << model.getComponentSize(0)) - 1;
        int[] pixels = new int[width * picture.getHeight()];
        int[] row = new int[width * bands];
        for (int y = 0; y < picture.getHeight(); y++) {
            picture.getRaster().getPixels(0, y, width, 1, row);
            if (brightest != 0xff) {
                Arrays.setAll(row, i -> (row[i] * 0xff + brightest / 2) / brightest);
            }
            for (int x = 0, at = 0; x < width; x++, at += bands) {
                int alpha = model.hasAlpha() ? row[at + bands - 1] : 0xff;
                pixels[y * width + x] =
                        (alpha << 24) | (row[at] << 16) | (row[at + colourStep] << 8) | row[at + 2 * colourStep];
            }
        }
        return pixels;
    }
}
