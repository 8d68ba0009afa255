package dev.hotcart.benchmarks;

import static java.util.Objects.requireNonNull;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** What an IDE does with a saved file while it debugs: it compiles it with a warm compiler, and redefines the class. */
final class HotSwap implements AutoCloseable {
    /** Makes a JVM print a port of this machine alone, on which it waits for a debugger. */
    static final String AGENT = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:0";

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
    private final Path classes;
    private final VirtualMachine game;

    HotSwap(String port, Path classes) throws IOException, IllegalConnectorArgumentsException {
        this.classes = Files.createDirectories(classes);
        Stream<Path> libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of);
        files.setLocationFromPaths(
                StandardLocation.CLASS_PATH, libraries.filter(HotSwap::isNeeded).toList());
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        AttachingConnector connector = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(each -> each.name().equals("com.sun.jdi.SocketAttach"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        requireNonNull(arguments.get("hostname")).setValue("127.0.0.1");
        requireNonNull(arguments.get("port")).setValue(port);
        game = connector.attach(arguments);
    }

    /** A longer class path would slow the peer. */
    private static boolean isNeeded(Path jar) {
        return jar.getFileName()
                .toString()
                .matches("(hotcart-api|hotcart-basics-api|org.osgi.service.component.annotations|jspecify).*");
    }

    void compile(Path source) {
        if (!compiler.getTask(
                        null,
                        files,
                        null,
                        List.of("-g", "-proc:none", "-implicit:none", "-nowarn"),
                        null,
                        files.getJavaFileObjects(source))
                .call()) {
            throw new IllegalStateException(source + " does not compile");
        }
    }

    void redefine(String name) throws IOException {
        game.redefineClasses(Map.of(
                game.classesByName(name).get(0),
                Files.readAllBytes(classes.resolve(name.replace('.', '/') + ".class"))));
    }

    @Override
    public void close() throws IOException {
        game.dispose();
        files.close();
    }
}
