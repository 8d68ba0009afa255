package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BreakpointTest {
    private static final int PATIENCE_MILLIS = 500;

    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void aTickThatStandsAtADebuggersBreakpointIsNoHang() throws Exception {
        Path jar = game.build(
                new TestBundle("mod").registering("registry.system(\"s\", Phase.THINK, w -> {\nw.random();\n});"));
        game.write("test.script", "swap " + jar.getFileName() + "\nwait 3\nget tick");
        ListeningConnector debugger = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(each -> each.name().equals("com.sun.jdi.SocketListen"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> arguments = debugger.defaultArguments();
        arguments.get("localAddress").setValue("127.0.0.1");
        arguments.get("timeout").setValue("60000");
        String port = debugger.startListening(arguments).replaceFirst(".*:", "");
        Launcher hotcart = new Launcher(game.folder())
                .with(
                        "JAVA_TOOL_OPTIONS",
                        "-Dhotcart.hangMillis=" + PATIENCE_MILLIS
                                + " -agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + port);

        Process process = hotcart.start("run", "test.script");
        try {
            standAtLineThree(debugger.accept(arguments));
        } finally {
            debugger.stopListening(arguments);
        }
        Launcher.Result result = hotcart.finish(process);

        assertThat(result.out().strip()).as(result.err()).isEqualTo("3");
        assertThat(result.err()).doesNotContain("suspended");
    }

    /** Holds the game's thread alone, so that the watchdog's runs on. */
    private static void standAtLineThree(VirtualMachine jvm) throws InterruptedException, AbsentInformationException {
        ClassPrepareRequest loading = jvm.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter("addon.mod.Addon");
        loading.enable();
        while (true) {
            EventSet events = jvm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent loaded) {
                    BreakpointRequest breakpoint = jvm.eventRequestManager()
                            .createBreakpointRequest(
                                    loaded.referenceType().locationsOfLine(3).get(0));
                    breakpoint.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
                    breakpoint.enable();
                } else if (event instanceof BreakpointEvent) {
                    Thread.sleep(4 * PATIENCE_MILLIS);
                    jvm.dispose();
                    return;
                }
            }
            events.resume();
        }
    }
}
