package dev.hotcart.runtime.bundle;

import dev.hotcart.runtime.guard.Tripwire;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.felix.framework.Felix;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** Starts and stops Felix, with the API on the host's own class path. */
public final class Host {
    static final String API_VERSION = "1.1.0";

    /** What bundles may import from the host. Neither the runtime nor jMonkeyEngine is here, so none can. */
    public static final String EXPORTS = String.join(
            ",",
            "dev.hotcart.api;dev.hotcart.api.asset;dev.hotcart.api.host;dev.hotcart.api.level;version=" + API_VERSION,
            "org.slf4j;org.slf4j.event;org.slf4j.helpers;org.slf4j.spi;version=2.0.20",
            "org.slf4j;version=1.7.36",
            "org.jspecify.annotations;version=1.0.1",
            "org.osgi.service.component;version=1.5.1");

    private Host() {}

    static Felix start(Path storage) throws BundleException {
        Map<String, Object> settings = new HashMap<>();
        settings.put(Constants.FRAMEWORK_STORAGE, storage.toString());
        settings.put(Constants.FRAMEWORK_BSNVERSION, Constants.FRAMEWORK_BSNVERSION_MULTIPLE);
        settings.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, EXPORTS);
        settings.put(
                Constants.FRAMEWORK_SYSTEMCAPABILITIES_EXTRA,
                "osgi.extender;osgi.extender=osgi.component;version:Version=1.5");
        // JDK 17 generates reflection accessors that must find their superclass through the bundle's loader.
        // Woven code finds the tripwire in the same way.
        settings.put(Constants.FRAMEWORK_BOOTDELEGATION, "jdk.internal.reflect," + Tripwire.class.getPackageName());
        settings.put(Constants.FRAMEWORK_BUNDLE_PARENT, Constants.FRAMEWORK_BUNDLE_PARENT_FRAMEWORK);
        settings.put("felix.bootdelegation.implicit", "false");
        settings.put("felix.service.urlhandlers", "false");
        settings.put("felix.cache.locking", "false");
        settings.put("felix.resolver.parallelism", "1");
        settings.put("felix.log.logger", new FelixLog());
        settings.put("felix.log.level", "3");

        Felix felix = new Felix(settings);
        felix.start();
        return felix;
    }

    static void stop(Felix felix) throws BundleException, InterruptedException {
        felix.stop();
        felix.waitForStop(TimeUnit.SECONDS.toMillis(10));
    }
}
