package dev.hotcart.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What runs in a game and what its entities hold, for tools. Asking changes nothing. Script commands such as {@code
 * bundles} and {@code tunables} print these same answers, and each name here is one that the commands accept.
 */
@ProviderType
public interface Inspection {
    List<BundleInfo> bundles();

    /** The providers of each slot. */
    Map<String, List<String>> providers();

    /** The abilities of the running bundles. */
    List<AbilityInfo> abilities();

    /** The systems, links and handlers of the running bundles, with those that are switched off. */
    List<PartInfo> parts();

    /** Each phase, chain and event in which something runs. */
    List<Stage> schedule();

    List<TunableInfo> tunables();

    /** What each system costs. Systems are timed for two seconds after each call, so ask more than once. */
    List<Timing> timings();

    List<CommandInfo> commands();

    /** The words of a line of script. An unclosed quote is a {@link Problem}. */
    List<String> words(String line);

    /** Every entity, with those that sleep, in the order that loops visit them. */
    List<Entity> entities();

    /** The names of an entity's components. */
    List<String> components(Entity entity);

    /** Every value of an entity as {@code get} prints it, by the path that follows its name: aliases, then fields. */
    Map<String, String> fields(Entity entity);

    /** A value as {@code get} prints it. A path that leads nowhere is a {@link Problem}. */
    String value(String path);

    /** An installed bundle. */
    record BundleInfo(String name, String version, BundleInfo.State state, String jar, String domain, Role role) {
        /** Whether it runs. */
        public enum State {
            ACTIVE,
            /** Its slot has another provider. */
            STANDBY,
            DISABLED,
            WAITING,
            SUSPENDED
        }

        /** Only an {@link #OPTIONAL} bundle can be disabled. */
        public enum Role {
            CONTRACT,
            ALWAYS_ON,
            OPTIONAL
        }
    }

    /** A named group of parts. */
    record AbilityInfo(String name, boolean on, String bundle) {}

    /**
     * A system, link or handler.
     *
     * @param name as {@code bundle.part}
     * @param stage the {@link Stage#title} of where it runs
     */
    record PartInfo(String name, String bundle, String stage, PartInfo.State state) {
        /** Whether it runs. */
        public enum State {
            ON,
            /** It is switched off, or would replace a part that does not run. */
            OFF,
            REPLACED
        }
    }

    /**
     * A phase, a chain or an event, with what runs in it in order.
     *
     * @param title such as {@code chain Damage}
     * @param name such as {@code Damage}
     * @param answered the link that gave a chain's latest answer, unless all passed on
     */
    record Stage(
            String title,
            String name,
            boolean isChain,
            List<String> parts,
            List<String> abilities,
            Optional<String> answered) {}

    /** A tunable. A flag's value is 0 or 1. */
    record TunableInfo(String name, Type type, double value, double least, double greatest, String description) {
        /** The values that it takes. */
        public enum Type {
            DECIMAL,
            WHOLE,
            FLAG
        }
    }

    /** A system's running average for one tick, with the handlers of the events that it emits. */
    record Timing(String system, String stage, double microseconds) {}

    /**
     * A script command.
     *
     * @param parameters as its usage has them, such as {@code PATH...}
     */
    record CommandInfo(String name, List<String> parameters, String summary) {
        public String usage() {
            return (name + " " + String.join(" ", parameters)).strip();
        }
    }
}
