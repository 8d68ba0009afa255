package dev.hotcart.api.asset;

import dev.hotcart.api.Problem;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a shader's uniforms, and finds the mistakes that need no compiler. */
final class ShaderText {
    private static final Pattern COMMENT = Pattern.compile("//[^\\n]*|/\\*.*?\\*/", Pattern.DOTALL);
    private static final Pattern EFFECT = Pattern.compile("\\bvec4\\s+effect\\s*\\(\\s*(?:(?:in|const)\\s+)*vec2\\b");
    private static final Pattern WHOLE_PROGRAM = Pattern.compile("#\\s*version\\b|\\bvoid\\s+main\\s*\\(");
    private static final Pattern FINE = Pattern.compile("#\\s*pragma\\s+fine\\b");
    private static final Pattern UNIFORM = Pattern.compile("\\buniform\\s+([^;]*)");
    private static final Pattern DECLARATION = Pattern.compile(
            "(?:(?:low|medium|high)p\\s+)?(float|int|bool|vec[234]|sampler2D)\\s+(\\w+)\\s*(?:=\\s*(?:vec\\d\\s*\\((.*)\\)|(.*?)))?\\s*",
            Pattern.DOTALL);
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?[fF]?");
    private static final Set<String> GIVEN = Set.of(Shader.TIME, "size", "origin", "detail", "source");

    /** Every card has sixteen texture units, and the window needs a few. */
    private static final int MOST_PICTURES = 8;

    private final String file;

    /** The text with spaces in place of its comments. */
    private final String code;

    private ShaderText(String file, String text) {
        this.file = file;
        code = COMMENT.matcher(text).replaceAll(comment -> comment.group().replaceAll("[^\\n]", " "));
    }

    static Shader.Source parse(String file, String text) {
        ShaderText shader = new ShaderText(file, text.replace("\uFEFF", "").replaceAll("\\r\\n?", "\n"));
        Matcher whole = WHOLE_PROGRAM.matcher(shader.code);
        if (whole.find()) {
            throw shader.problem(whole.start(), "leave out #version and main; write vec4 effect(vec2 at) in GLSL 1.50");
        }
        shader.checkBrackets();
        if (!EFFECT.matcher(shader.code).find()) {
            throw shader.problem(0, "it has no function vec4 effect(vec2 at); add one that returns source(at)");
        }
        return new Shader.Source(
                file, shader.code, shader.uniforms(), FINE.matcher(shader.code).find());
    }

    private void checkBrackets() {
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < code.length(); i++) {
            int closing = ")]}".indexOf(code.charAt(i));
            if ("([{".indexOf(code.charAt(i)) >= 0) {
                open.push(i);
            } else if (closing >= 0 && open.isEmpty()) {
                throw problem(i, "this " + code.charAt(i) + " closes nothing");
            } else if (closing >= 0 && "([{".charAt(closing) == code.charAt(open.element())) {
                open.pop();
            } else if (closing >= 0) {
                break;
            }
        }
        if (!open.isEmpty()) {
            throw problem(open.element(), "this " + code.charAt(open.element()) + " is not closed");
        }
    }

    private Map<String, Shader.Uniform> uniforms() {
        Map<String, Shader.Uniform> uniforms = new LinkedHashMap<>();
        for (Matcher found = UNIFORM.matcher(code); found.find(); ) {
            Matcher parts = DECLARATION.matcher(found.group(1));
            if (!parts.matches()) {
                throw problem(
                        found.start(),
                        "declare one float, int, bool, vec2, vec3, vec4 or sampler2D, and end it with a semicolon");
            }
            if (GIVEN.contains(parts.group(2))) {
                throw problem(found.start(), "every shader is given \"" + parts.group(2) + "\"; do not declare it");
            }
            uniforms.put(parts.group(2), uniform(parts, found.start()));
            if (uniforms.values().stream().filter(Shader.Uniform::isPicture).count() > MOST_PICTURES) {
                throw problem(found.start(), "a shader takes at most " + MOST_PICTURES + " pictures");
            }
        }
        return Collections.unmodifiableMap(uniforms);
    }

    private Shader.Uniform uniform(Matcher parts, int at) {
        String type = parts.group(1);
        int size = type.equals("sampler2D") ? 0 : type.startsWith("vec") ? type.charAt(3) - '0' : 1;
        String written = parts.group(3) != null ? parts.group(3) : parts.group(4) != null ? parts.group(4) : "0";
        List<String> words = Stream.of(
                        written.replace("true", "1").replace("false", "0").split(",", -1))
                .map(String::strip)
                .toList();
        if (!words.stream().allMatch(NUMBER.asMatchPredicate()) || (words.size() != 1 && words.size() != size)) {
            throw problem(
                    at, "start \"" + parts.group(2) + "\" with plain numbers, one or as many as a " + type + " has");
        }
        List<Double> numbers = words.stream().map(Double::valueOf).toList();
        return new Shader.Uniform(
                type.equals("int") || type.equals("bool"),
                numbers.size() == size ? numbers : Collections.nCopies(size, numbers.get(0)));
    }

    private Problem problem(int at, String cause) {
        long line = code.chars().limit(at).filter(letter -> letter == '\n').count() + 1;
        return new Problem(file + ":" + line + ": " + cause);
    }
}
