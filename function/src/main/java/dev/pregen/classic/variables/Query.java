package dev.pregen.classic.variables;

import dev.pregen.diagnostic.CompileLog;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Quoting;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.jmespath.JmesPath;
import dev.pregen.jmespath.JmesPathException;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A JMESPath expression of a policy. Its text may hold variables; each text that results, a spelling, is compiled once. */
public final class Query {
    private static final int MOST_SPELLINGS = 1024;
    private static final List<String> REQUESTER = List.of("request.userInfo", "request.roles", "request.clusterRoles");

    private final Interpolation text;
    private final boolean inBraces;
    private final boolean fromData;
    private final Supplier<Position> at;
    private final Map<String, Compiled> spellings = new HashMap<>();
    private @Nullable Filtered last;

    private record Compiled(JmesPath expression, boolean readsRequester, boolean readsUid, boolean readsRequestUid) {}

    private record Filtered(Node data, String spelling, Node result) {}

    /** @param fromData whether run-time values may be part of its text */
    Query(Interpolation text, boolean inBraces, boolean fromData, Supplier<Position> at) {
        this.text = text;
        this.inBraces = inBraces;
        this.fromData = fromData;
        this.at = at;
    }

    /** A jmesPath field. */
    static Query ofField(Text written, CompileContext context) {
        Text resolved = new Text(References.resolve(written, context.log()).text(), written.at());
        return bare(Interpolation.compile(resolved, context), context);
    }

    /** An expression that is not in braces. */
    public static Query bare(Interpolation text, CompileContext context) {
        Query query = new Query(text, false, !text.isLiteral(), text::at);
        query.checkSyntax(context.log());
        return query;
    }

    /** Whether an expression names one of the variables that describe the requester. */
    static boolean readsRequester(String expression) {
        String path = plain(expression);
        return readsUser(path) || mentions(path, "serviceAccountName") || mentions(path, "serviceAccountNamespace");
    }

    private static boolean readsUser(String path) {
        for (String field : REQUESTER) {
            if (mentions(path, field)) {
                return true;
            }
        }
        return false;
    }

    /** Rewrites a."b" and a | b as a.b, so that a search for a path finds each way of writing it. */
    static String plain(String expression) {
        return expression
                .replace("\"", "")
                .replace("||", ",")
                .replace(" ", "")
                .replace('|', '.')
                .replace("@.", "");
    }

    /** Whether a path stands in an expression as whole words, and not as a field of something else or as text. */
    static boolean mentions(String expression, String path) {
        for (int i = expression.indexOf(path); i >= 0; i = expression.indexOf(path, i + 1)) {
            char before = i == 0 ? ' ' : expression.charAt(i - 1);
            int end = i + path.length();
            boolean starts = !Character.isJavaIdentifierPart(before) && ".'{".indexOf(before) < 0;
            if (starts && (end == expression.length() || !Character.isJavaIdentifierPart(expression.charAt(end)))) {
                return true;
            }
        }
        return false;
    }

    public Position at() {
        return at.get();
    }

    /** Reports bad syntax, if the text is known before there is a trigger. */
    void checkSyntax(CompileLog log) {
        if (text.isLiteral()) {
            try {
                compiled(text.literal());
            } catch (JmesPathException invalid) {
                log.add(
                        invalid.refused() ? invalid.code() : PolicyCode.INVALID_EXPRESSION,
                        at(),
                        "in " + Node.of(text.literal().strip()) + ": " + invalid.reason(),
                        invalid.hint(quoting()));
            }
        }
    }

    /** The text for one trigger. */
    String spell(Variables variables) {
        return text.text(variables);
    }

    public Node evaluate(Variables variables) {
        return evaluate(spell(variables), null, variables);
    }

    /** The result for data that was looked up. Most triggers look up the same list, so the last result is kept. */
    @SuppressWarnings("ReferenceEquality") // Comparing two lists would cost as much as querying one.
    Node over(Node data, Variables variables) {
        String spelling = spell(variables);
        Filtered known = last;
        if (known == null || known.data() != data || !known.spelling().equals(spelling)) {
            known = new Filtered(data, spelling, evaluate(spelling, data, variables));
            last = known;
        }
        return known.result();
    }

    /** @param data what the expression is applied to, or null for the variables */
    Node evaluate(String spelling, @Nullable Node data, Variables variables) {
        RuleEvaluation evaluation = variables.evaluation();
        try {
            Compiled compiled = compiled(spelling);
            if (data != null) {
                return compiled.expression().evaluate(data, evaluation.now());
            }
            requireKnownOffline(compiled, evaluation.trigger());
            return compiled.expression().evaluate(variables, evaluation.now());
        } catch (Problem problem) {
            // A problem with a built-in variable has no position, so it takes that of this expression.
            Diagnostic cause = problem.first();
            throw cause.at().known() ? problem : new Problem(cause.at(at()));
        } catch (JmesPathException failure) {
            String reason = (fromData ? "in an expression built from variables: " : "") + quoted(failure.reason());
            if (failure.refused()) {
                throw new Problem(failure.code(), at(), reason, failure.hint());
            }
            throw new Unresolved(
                    failure.code(),
                    at(),
                    reason,
                    failure.missingKey() ? missingKeyHint(failure.hint()) : quoted(failure.hint(quoting())));
        }
    }

    private Compiled compiled(String spelling) {
        Compiled compiled = spellings.get(spelling);
        if (compiled == null) {
            String path = plain(spelling);
            compiled = new Compiled(
                    JmesPath.compile(spelling.strip()),
                    readsUser(path),
                    mentions(path, "request.object.metadata.uid"),
                    mentions(path, "request.uid"));
            if (spellings.size() == MOST_SPELLINGS) {
                spellings.clear();
            }
            spellings.put(spelling, compiled);
        }
        return compiled;
    }

    /** Refuses to read a requester or a uid that is unknown. A cluster has them, so the policy's default would be wrong. */
    private void requireKnownOffline(Compiled compiled, Trigger trigger) {
        if (compiled.readsRequester() && trigger.requester().isEmpty()) {
            throw new Problem(
                    PolicyCode.NEEDS_REQUESTER,
                    at(),
                    quoted(compiled.expression().text()) + " needs a requester",
                    Requester.HINT);
        }
        if (compiled.readsUid()
                && trigger.resource().body().text("metadata", "uid").isEmpty()) {
            throw new Problem(
                    PolicyCode.NEEDS_CLUSTER,
                    at(),
                    "request.object.metadata.uid is not known offline",
                    "the API server assigns it: remove its use (synchronize: true cleans up without an ownerReference),"
                            + " or put the live uid in the trigger's manifest");
        }
        if (compiled.readsRequestUid()) {
            throw new Problem(
                    PolicyCode.NEEDS_CLUSTER,
                    at(),
                    "request.uid is not known offline",
                    "it differs for each request: remove its use");
        }
    }

    /** A near miss comes first: for a typo, a default would hide the mistake from then on. */
    private String missingKeyHint(String nearMiss) {
        String written = String.join(
                        " ", text.written().lines().map(String::strip).toList())
                .strip();
        String missing =
                written.contains("annotations.") ? "annotation" : written.contains("labels.") ? "label" : "key";
        String defaulted = quoted(quoting().escape(written)) + quoting().escape(" || 'default'");
        return (nearMiss.isEmpty() ? "" : nearMiss + " If not, ") + "add the " + missing + ", or give a default: "
                + (inBraces ? "{{ " + defaulted + " }}" : defaulted);
    }

    /** The expression with its variables, as the policy has it. */
    String written() {
        return text.written();
    }

    Quoting quoting() {
        return Quoting.at(text.at());
    }

    private String quoted(String aboutText) {
        return fromData && !aboutText.isEmpty() ? Sensitive.mark(aboutText) : aboutText;
    }
}
