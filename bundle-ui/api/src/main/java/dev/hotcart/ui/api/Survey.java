package dev.hotcart.ui.api;

import dev.hotcart.api.Names;
import dev.hotcart.api.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Who defines and extends which screens, and so whose definition of a name counts. */
final class Survey {
    /** In the order of their links: the game's, then add-ons', then shipped ones. */
    private final List<Offer> definitions = new ArrayList<>();

    private final List<Offer> extensions = new ArrayList<>();

    /**
     * A bundle's call of {@link Screen#define} or {@link Screen#extend}.
     *
     * @param addOn empty for the game and for what ships
     * @param builder tells one call from another
     */
    record Offer(String screen, String addOn, Object builder) {
        boolean isOfAnAddOn() {
            return !addOn.isEmpty();
        }

        String qualified() {
            return addOn + ":" + screen;
        }
    }

    private Survey() {}

    /** Asks every link of the {@link Screen} chain, with a screen of no name that nobody builds. */
    static Survey of(View view, Ui ui) {
        Survey survey = new Survey();
        view.world().run(new Screen(view, ui, "", survey));
        return survey;
    }

    void noteDefinition(String screen, Object builder) {
        definitions.add(new Offer(screen, Names.addOn(), builder));
    }

    void noteExtension(String screen, Object builder) {
        extensions.add(new Offer(screen, Names.addOn(), builder));
    }

    private List<Offer> offers(String screen) {
        return definitions.stream()
                .filter(offer -> offer.screen().equals(screen))
                .toList();
    }

    /** The add-ons that define a screen which the game does not, if there are several. */
    private List<Offer> rivals(String screen) {
        List<Offer> best = offers(screen).stream().takeWhile(Offer::isOfAnAddOn).toList();
        return best.size() > 1 ? best : List.of();
    }

    /** The definition that a name means. Between rivals that is the shipped one, if there is one. */
    Optional<Offer> chosen(String name) {
        List<Offer> offers = offers(Names.bare(name));
        if (name.contains(":")) {
            return offers.stream()
                    .filter(offer -> offer.qualified().equals(name))
                    .findFirst();
        }
        return offers.stream().skip(rivals(name).size()).findFirst();
    }

    /** The name of the screen that an add-on means: its own, if the bare name means none. */
    String meaning(String name, String addOn) {
        String own = addOn + ":" + name;
        return chosen(name).isEmpty() && chosen(own).isPresent() ? own : name;
    }

    /** A sentence for each conflict, and for each extension of a screen that looks misspelt. */
    List<String> mistakes() {
        List<String> mistakes = new ArrayList<>();
        definitions.stream()
                .map(Offer::screen)
                .distinct()
                .forEach(screen -> conflict(screen).ifPresent(mistakes::add));
        extensions.forEach(offer -> slip(offer.screen())
                .ifPresent(slip -> mistakes.add(
                        (offer.isOfAnAddOn() ? offer.addOn() : "the game") + " extends a screen, but " + slip)));
        return mistakes;
    }

    Optional<String> conflict(String screen) {
        List<Offer> rivals = rivals(screen);
        if (rivals.isEmpty()) {
            return Optional.empty();
        }
        String outcome = chosen(screen).isPresent()
                ? "the shipped one stays"
                : "each opens its own, and others must say "
                        + rivals.stream().map(Offer::qualified).collect(Collectors.joining(" or "));
        return Optional.of(rivals.stream().map(Offer::addOn).collect(Collectors.joining(" and "))
                + " each define the screen \"" + screen + "\", so " + outcome + "; choose by disabling all but one of "
                + rivals.stream().map(offer -> offer.addOn() + "." + screen).collect(Collectors.joining(", ")));
    }

    /** What to say of a name that is near a screen's. One that is near none may be of a bundle that is simply absent. */
    Optional<String> slip(String name) {
        if (!offers(Names.bare(name)).isEmpty()) {
            return Optional.empty();
        }
        return Names.closeTo(
                        Names.bare(name),
                        definitions.stream().map(Offer::screen).toList())
                .map(near -> "no running bundle has a screen called \"" + name + "\"; did you mean \"" + near + "\"?");
    }
}
