package dev.hotcart.ui.contract;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.ui.api.Dialogue;
import dev.hotcart.ui.api.MenuEdits;
import dev.hotcart.ui.api.OpenScreen;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Skins;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Theme;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Fonts;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/** Declares the UI's data. */
@Component
public final class UiContract implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.event(Dialogue.class);
        registry.event(OpenScreen.class);
        registry.singleton(Ui.class, Scope.VIEW);
        registry.service(Strings.class, (view, key) -> null);
        registry.service(Theme.class, Palette::standard);
        registry.service(Skins.class, name -> null);
        registry.service(MenuEdits.class, Map::of);
        registry.service(Fonts.class, name -> Font.builtIn());
    }
}
