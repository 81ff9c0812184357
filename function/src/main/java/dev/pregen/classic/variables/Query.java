package dev.pregen.classic.variables;

import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Quoting;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.jmespath.JmesPath;
import dev.pregen.jmespath.JmesPathException;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A JMESPath expression of a policy. Its text may hold variables; each text that results, a spelling, is compiled once. */
public final class Query {
    private static final int MOST_SPELLINGS = 1024;

    private final Interpolation text;
    private final boolean inBraces;
    private final boolean fromData;
    private final Supplier<Position> at;
    private final Map<String, JmesPath> spellings = new HashMap<>();
    private @Nullable Filtered last;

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

    public Interpolation text() {
        return text;
    }

    public Position at() {
        return at.get();
    }

    /** Reports bad syntax, if the text is known before there is a trigger. */
    void checkSyntax(DocumentLog log) {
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
            JmesPath compiled = compiled(spelling);
            return data != null
                    ? compiled.evaluate(data, evaluation.now(), evaluation.unfilled())
                    : compiled.evaluate(variables, evaluation.now(), evaluation.unfilled());
        } catch (Problem problem) {
            // A gap has no position, so it takes that of this expression.
            throw problem.orAt(at());
        } catch (JmesPathException failure) {
            if (fromData && evaluation.unfilled().isIn(spelling)) {
                // Once it is filled in, the expression may well work.
                require(() -> evaluation.unfilled().requireFilled(spelling));
            }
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

    /** Runs a check for gaps in this expression's result, and blames the expression for one. */
    void require(Runnable check) {
        try {
            check.run();
        } catch (Problem gap) {
            throw gap.orAt(at());
        }
    }

    private JmesPath compiled(String spelling) {
        JmesPath compiled = spellings.get(spelling);
        if (compiled == null) {
            compiled = JmesPath.compile(spelling.strip());
            if (spellings.size() == MOST_SPELLINGS) {
                spellings.clear();
            }
            spellings.put(spelling, compiled);
        }
        return compiled;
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
