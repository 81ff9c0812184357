package dev.pregen.classic.variables;

import static java.util.Objects.requireNonNull;

import dev.pregen.jmespath.LazyRoot;
import dev.pregen.rule.Requester;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The names that an expression can use. Each instance binds one name, and links to the bindings made before it. A
 * context entry is loaded when it is first read, and sees only those earlier bindings.
 */
public final class Variables implements LazyRoot {
    public static final String SERVICE_ACCOUNT = "system:serviceaccount:";

    private final RuleEvaluation evaluation;
    private final @Nullable Variables earlier;
    private final String name;
    private final @Nullable ContextEntry entry;
    private @Nullable Node value;

    private Variables(
            RuleEvaluation evaluation,
            @Nullable Variables earlier,
            String name,
            @Nullable ContextEntry entry,
            @Nullable Node value) {
        this.evaluation = evaluation;
        this.earlier = earlier;
        this.name = name;
        this.entry = entry;
        this.value = value;
    }

    public static Variables of(RuleEvaluation evaluation) {
        // The request is built when it is first read: many rules read no variable.
        Variables variables = new Variables(evaluation, null, "request", null, null);
        Mapping values = evaluation.values();
        for (int i = 0; i < values.size(); i++) {
            Node base = values.key(i).equals("request") ? evaluation.trigger().request() : null;
            variables = variables.with(values.key(i), ContextEntry.merge(base, values.value(i)));
        }
        return variables;
    }

    public Variables with(List<ContextEntry> entries) {
        Variables variables = this;
        for (ContextEntry each : entries) {
            if (each.source() instanceof ContextSource.Variable
                    || !evaluation.values().has(each.root())) {
                variables = new Variables(evaluation, variables, each.root(), each, null);
            }
        }
        return variables;
    }

    public Variables with(String bound, Node to) {
        return new Variables(evaluation, this, bound, null, to);
    }

    public RuleEvaluation evaluation() {
        return evaluation;
    }

    @Override
    public @Nullable Node get(String wanted) {
        for (Variables link = this; link != null; link = link.earlier) {
            if (link.name.equals(wanted)) {
                return link.value();
            }
        }
        return switch (wanted) {
            case "images" -> Images.of(evaluation.trigger().resource()).orElse(null);
            case "serviceAccountNamespace" -> serviceAccount(wanted, 0);
            case "serviceAccountName" -> serviceAccount(wanted, 1);
            default -> null;
        };
    }

    private Node value() {
        if (value == null) {
            value = entry == null ? evaluation.trigger().request() : entry.load(requireNonNull(earlier));
        }
        return value;
    }

    private Node serviceAccount(String variable, int part) {
        String username = evaluation
                .trigger()
                .requester()
                .orElseThrow(() -> Requester.gap(variable).refusal())
                .username();
        String[] parts = username.startsWith(SERVICE_ACCOUNT)
                ? username.substring(SERVICE_ACCOUNT.length()).split(":", -1)
                : new String[0];
        return Node.of(parts.length < 2 ? "" : parts[part]);
    }

    @Override
    public Mapping all() {
        SortedSet<String> names = new TreeSet<>(List.of("images"));
        Gaps gaps = Gaps.NONE;
        for (String each : List.of("serviceAccountName", "serviceAccountNamespace")) {
            if (evaluation.trigger().requester().isPresent()) {
                names.add(each);
            } else {
                gaps = gaps.and(each, Requester.gap(each));
            }
        }
        for (Variables link = this; link != null; link = link.earlier) {
            names.add(link.name);
        }
        Mapping.Builder all = Mapping.builder();
        for (String each : names) {
            Node bound = get(each);
            if (bound != null) {
                all.put(each, bound);
            }
        }
        return all.build().withGaps(gaps);
    }
}
