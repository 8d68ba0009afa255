package dev.hotcart.fonts;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Names;
import dev.hotcart.api.Registry;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.fonts.outline.Typefaces;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Fonts;
import java.util.Objects;
import org.osgi.service.component.annotations.Component;

/** Provides the fonts under {@code assets/fonts}, and the command {@code measure}. */
@Component
public final class PixelFonts implements Cartridge {
    @Override
    public void register(Registry registry) {
        Typefaces typefaces = new Typefaces();
        Resource<Font> fonts = registry.resource(
                        (assets, name) -> new FontReader(assets, typefaces).read(name),
                        assets -> new FontFiles(assets).names())
                .loadAhead();
        Font standIn = Font.builtIn();
        Resource<Font> unmodded =
                registry.resource((assets, name) -> new FontReader(assets.withoutMods(), typefaces).read(name));
        registry.provide(Fonts.class, new Fonts() {
            @Override
            public Font font(String name) {
                return Objects.requireNonNullElse(fonts.find(Names.asset(FontFiles.FOLDER, name)), standIn);
            }

            @Override
            public Font withoutMods(String name) {
                return Objects.requireNonNullElse(unmodded.find(name), standIn);
            }
        });
        registry.command("measure FONT TEXT...", (view, call) -> {
            String text = String.join(
                    " ", call.arguments().subList(1, call.arguments().size()));
            call.print(Integer.toString(fonts.get(call.text(0)).width(text)));
        });
    }
}
