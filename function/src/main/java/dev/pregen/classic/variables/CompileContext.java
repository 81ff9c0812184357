package dev.pregen.classic.variables;

import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Quoting;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The place in a policy that is being compiled, which decides what may be written there.
 *
 * @param namespace that of a namespaced Policy, or ""
 * @param background whether the policy runs in background scans, which have no requester
 * @param entries the names of the rule's context entries
 */
public record CompileContext(
        CompileOptions options,
        DocumentLog log,
        String namespace,
        boolean background,
        List<String> entries,
        boolean inForeach) {

    public static final String BACKGROUND_HINT = "set spec.background: false; a background scan has no requester";

    private static final List<String> REQUESTER = List.of(
            "request.userInfo",
            "request.roles",
            "request.clusterRoles",
            "serviceAccountName",
            "serviceAccountNamespace");
    private static final List<String> BUILT_IN =
            List.of("request.", "element", "images", "image.", "@", "serviceAccountName");

    /** The context of a rule. The entry names include those of its foreach items. */
    public static CompileContext forRule(
            Resource policy, List<String> entries, CompileOptions options, DocumentLog log) {
        boolean background = !policy.body().isFalse("spec", "background");
        return new CompileContext(options, log, policy.namespace(), background, entries, false);
    }

    /** Kyverno does not check an exception's variables. An entry named "" admits them all, as each starts with it. */
    public static CompileContext forException(CompileOptions options, DocumentLog log) {
        return new CompileContext(options, log, "", false, List.of(""), false);
    }

    public CompileContext withinForeach() {
        return new CompileContext(options, log, namespace, background, entries, true);
    }

    public Kinds kinds() {
        return options.kinds();
    }

    public boolean isNamespaced() {
        return !namespace.isEmpty();
    }

    /** Reports something for which Kyverno would refuse the policy. */
    public void refuse(Position at, String message, String hint) {
        log.add(PolicyCode.INVALID_POLICY, at, message, hint);
    }

    /** Kyverno's checks of the text between braces. Returns whether it passes. */
    boolean admits(String expression, Text within, Supplier<Position> at) {
        String written = "{{ " + expression + " }}";
        if (expression.equals("@")) {
            refuse(at.get(), written + " is not supported in a generate rule", "name the field: request.object...");
        } else if (background && namesRequester(expression)) {
            refuse(at.get(), written + " is not allowed in a background policy", BACKGROUND_HINT);
        } else if (startsWithAny(expression, entries)) {
            return true;
        } else if (expression.startsWith("element") && !inForeach) {
            refuse(at.get(), written + " is outside any foreach", "element exists only in generate.foreach");
        } else if (BUILT_IN.stream().anyMatch(expression::contains)
                || callsFunction(expression)
                || expression.startsWith("{{")) {
            return true;
        } else {
            refuse(at.get(), written + " uses no known variable", unknownHint(expression, Quoting.at(within.at())));
        }
        return false;
    }

    /** Kyverno refuses these names in a background policy by their text, whether or not the rule comes to read them. */
    private static boolean namesRequester(String expression) {
        for (String name : REQUESTER) {
            for (int i = expression.indexOf(name); i >= 0; i = expression.indexOf(name, i + 1)) {
                char before = i == 0 ? ' ' : expression.charAt(i - 1);
                int end = i + name.length();
                if (!Character.isJavaIdentifierPart(before)
                        && ".'\"{".indexOf(before) < 0
                        && (end == expression.length() || !Character.isJavaIdentifierPart(expression.charAt(end)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private String unknownHint(String expression, Quoting quoting) {
        List<String> known = new ArrayList<>(entries);
        known.add("request");
        return Spelling.nearest(expression.split("[^\\w]", 2)[0], known)
                .filter(near -> !expression.startsWith(near))
                .map(near -> "did you mean \"" + near + "\"?")
                .orElse("start with \"request.\" or the name of a context entry; to keep the braces as text, write "
                        + quoting.escape("\\{{"));
    }

    private static boolean startsWithAny(String expression, List<String> names) {
        return names.stream()
                .anyMatch(name -> expression.startsWith(name) || expression.startsWith("\"" + name + "\""));
    }

    private static boolean callsFunction(String expression) {
        for (int i = expression.indexOf('(', 1); i > 0; i = expression.indexOf('(', i + 1)) {
            char before = expression.charAt(i - 1);
            if (before == '_' || Character.isLowerCase(before) || Character.isDigit(before)) {
                return true;
            }
        }
        return false;
    }
}
