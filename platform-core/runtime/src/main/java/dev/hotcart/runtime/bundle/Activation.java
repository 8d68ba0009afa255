package dev.hotcart.runtime.bundle;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.guard.Stint;
import dev.hotcart.runtime.registry.Collector;
import dev.hotcart.runtime.registry.Contribution;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** Takes a resolved bundle to the point where its parts are known: loads its classes, starts it, and has it register. */
final class Activation {
    private static final Pattern AT_MOST_ONE_COMPONENT = Pattern.compile("(?:OSGI-INF/([\\w.]+)\\.xml)?");

    private final Framework framework;
    private final BundleContext host;
    private final Bundle bundle;
    private final BundleJar jar;

    Activation(Framework framework, Bundle bundle, BundleJar jar) {
        this.framework = framework;
        this.host = framework.felix.getBundleContext();
        this.bundle = bundle;
        this.jar = jar;
    }

    /** @param trusted whether it ships, and so is known to have sound classes and a cartridge that needs nothing of SCR */
    Installed run(Shelf shelf, Stint stint, boolean trusted) {
        ClassLoader loader = bundle.adapt(BundleWiring.class).getClassLoader();
        if (loader == null) {
            throw new Problem(jar.label() + " is a fragment, which cannot be swapped; build it as a whole bundle");
        }
        Matcher component =
                AT_MOST_ONE_COMPONENT.matcher(jar.header("Service-Component").orElse(""));
        boolean plain = trusted && component.matches();
        if (!plain) {
            loadClasses(loader);
            framework.needScr();
        }
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        stint.begin(2);
        try {
            return new Installed(
                    jar, bundle, collect(loader, shelf, plain ? construct(loader, component.group(1)) : start()));
        } finally {
            stint.end();
            thread.setContextClassLoader(outer);
        }
    }

    /** Now, so that a corrupt class refuses the jar, and the first tick does not wait for the class loader. */
    private void loadClasses(ClassLoader loader) {
        for (String name : jar.classes()) {
            try {
                // Asking for its members makes the JVM verify the class.
                requireNonNull(Class.forName(name, false, loader).getDeclaredConstructors());
            } catch (ClassNotFoundException | NoClassDefFoundError e) {
                // An inlined library may refer to classes of an optional dependency, and never use them.
                if (!jar.header(Constants.IMPORT_PACKAGE).orElse("").contains("optional")) {
                    throw new Problem(
                            jar.label() + " cannot load its class " + name + ", which needs " + e.getMessage()
                                    + "; build the jar again",
                            e);
                }
            } catch (LinkageError | SecurityException e) {
                String cause =
                        String.valueOf(e.getMessage()).lines().findFirst().orElse("");
                throw new Problem(
                        jar.label() + " has a corrupt class, " + name + " (" + cause + "); build the jar again", e);
            }
        }
    }

    /** SCR would take a sixth of the start to do the same. bnd names a component's description after its class. */
    private Cartridge construct(ClassLoader loader, @Nullable String name) {
        if (name == null) {
            return registry -> {};
        }
        try {
            return loader.loadClass(name)
                    .asSubclass(Cartridge.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new Problem(jar.label() + " did not start: " + Objects.requireNonNullElse(e.getCause(), e), e);
        }
    }

    private Cartridge start() {
        try {
            bundle.start();
        } catch (BundleException e) {
            throw new Problem(jar.label() + " did not start: " + Objects.requireNonNullElse(e.getCause(), e), e);
        }
        List<ServiceReference<?>> references = Stream.ofNullable(bundle.getRegisteredServices())
                .flatMap(Stream::of)
                .filter(reference -> List.of((String[]) reference.getProperty(Constants.OBJECTCLASS))
                        .contains(Cartridge.class.getName()))
                .toList();
        if (references.size() > 1) {
            throw new Problem(jar.label() + " has " + references.size()
                    + " @Component classes that implement Cartridge; keep one, and call the others from it");
        }
        if (!references.isEmpty() && host.getService(references.get(0)) instanceof Cartridge cartridge) {
            return cartridge;
        }
        if (jar.header("Service-Component").isEmpty()
                && (jar.label().exports() || !jar.assets().files().isEmpty())) {
            return registry -> {};
        }
        throw new Problem(jar.label() + " " + whyThereIsNoCartridge());
    }

    /** SCR swallows a component's failure, and keeps only the text of its stack trace. */
    private String whyThereIsNoCartridge() {
        ServiceComponentRuntime scr = host.getService(host.getServiceReference(ServiceComponentRuntime.class));
        for (var description : scr.getComponentDescriptionDTOs(bundle)) {
            for (var configuration : scr.getComponentConfigurationDTOs(description)) {
                if (configuration.failure != null) {
                    return "did not start: the constructor of " + description.implementationClass + " threw "
                            + summarise(configuration.failure);
                }
                if (configuration.unsatisfiedReferences.length > 0) {
                    return "has a @Reference that nothing satisfies; use registry.require and world.service instead";
                }
            }
        }
        return "has no cartridge; it needs one public class, marked @Component, that implements Cartridge";
    }

    private String summarise(String trace) {
        List<String> lines = trace.lines().map(String::strip).toList();
        int root = Math.max(
                0,
                IntStream.range(0, lines.size())
                        .filter(i -> lines.get(i).startsWith("Caused by: "))
                        .max()
                        .orElse(0));
        String place = lines.stream()
                .skip(root)
                .filter(line -> jar.classes().stream().anyMatch(name -> line.startsWith("at " + name + ".")))
                .findFirst()
                .map(line -> " at " + line.replaceAll(".*\\(|\\)", ""))
                .orElse("");
        return lines.get(root).replaceFirst("^Caused by: ", "") + place;
    }

    private Contribution collect(ClassLoader loader, Shelf shelf, Cartridge cartridge) {
        try {
            return Collector.collect(jar.label(), loader, jar.assets(), shelf, cartridge);
        } catch (Problem problem) {
            throw problem.at(jar.label());
        } catch (Throwable thrown) {
            throw new Problem(jar.label() + " did not register: it " + new Trace(thrown).describe(jar), thrown);
        }
    }
}
