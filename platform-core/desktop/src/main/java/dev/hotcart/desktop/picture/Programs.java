package dev.hotcart.desktop.picture;

import com.jme3.renderer.RendererException;
import com.jme3.renderer.opengl.GLRenderer;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Shader;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The last good program of each shader's file. */
final class Programs {
    /** Shows its source as it is. It also stands in for a file that has never compiled. */
    static final Shader UNCHANGED = Shader.parse("", "vec4 effect(vec2 at) { return source(at); }");

    private static final Logger LOG = LoggerFactory.getLogger(Programs.class);

    private final GLRenderer renderer;
    private final Map<String, String> tried = new HashMap<>();
    private final Map<String, Program> good = new HashMap<>();

    Programs(GLRenderer renderer) {
        this.renderer = renderer;
    }

    /** Compiles the text if it is new. Returns null if no version of the file has compiled. */
    @Nullable
    Program find(Shader.Source source) {
        if (!source.text().equals(tried.put(source.file(), source.text()))) {
            String outcome = good.containsKey(source.file()) ? "the last good version stays" : "it is left out";
            try {
                compile(source);
            } catch (Problem problem) {
                LOG.warn("{}; {}", problem.getMessage(), outcome);
            } catch (RendererException e) {
                String cause = String.valueOf(e.getMessage()).strip().replaceFirst("(?s).*\\n", "");
                LOG.warn("{}: {}; {}", source.file(), cause, outcome);
            }
        }
        return good.get(source.file());
    }

    private void compile(Shader.Source source) {
        Program program = new Program(source);
        renderer.setShader(program.linked());
        Program old = good.put(source.file(), program);
        if (old != null) {
            old.linked().dispose();
        }
    }
}
