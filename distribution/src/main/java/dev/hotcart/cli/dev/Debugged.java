package dev.hotcart.cli.dev;

import dev.hotcart.api.Problem;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a command again in a JVM that a debugger can attach to. The JVM allows that only from its start. */
final class Debugged {
    private static final String AGENT = "-agentlib:jdwp=";

    private Debugged() {}

    static boolean isThisJvm() {
        return options().stream().anyMatch(option -> option.startsWith(AGENT));
    }

    private static List<String> options() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments();
    }

    /** Returns the command's exit status. */
    static int run(int port, Class<?> main, List<String> arguments) throws InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        if (System.getProperty("os.name").startsWith("Mac")) {
            command.add("-XstartOnFirstThread");
        }
        command.addAll(options());
        command.add(AGENT + "transport=dt_socket,server=y,suspend=n,address=127.0.0.1:" + port);
        // A tick that stands at a breakpoint has not hung.
        command.add("-Dhotcart.hangMillis=" + Integer.MAX_VALUE);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(arguments);
        try {
            Process child = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(child::destroy, "hotcart-debugged"));
            return child.waitFor();
        } catch (IOException e) {
            throw new Problem("a JVM for the debugger cannot be started: " + e.getMessage(), e);
        }
    }
}
