package dev.pregen.pipeline;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.render.Rendering;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the rules that select on or read a Namespace's labels, from their text: a label that is absent leaves no trace. */
final class LabelReads {
    private static final String NAME_LABEL = "kubernetes.io/metadata.name";

    /** An expression that steps into labels, other than to the name, which every Namespace has. */
    private static final Pattern LABELS =
            Pattern.compile("([.?]\"?|\\[\\??['\"])labels\\b(?!\\W{1,5}" + Pattern.quote(NAME_LABEL) + ")");

    /** How a rule gets at a Namespace that is not its trigger. */
    private static final Pattern NAMESPACE = Pattern.compile(
            "namespaceObject|['\"]namespaces['\"]|/api/v1/namespaces/?(\\{\\{[^}]*}}|[\\w-]*)(\\?.*)?$");

    private LabelReads() {}

    static void report(List<Policy> policies, Rendering rendering, String namespace, RunLog log) {
        List<Resource> inside = rendering.watched().stream()
                .filter(trigger -> trigger.namespace().equals(namespace))
                .toList();
        for (Policy policy : policies) {
            for (Rule rule : policy.rules()) {
                boolean direct = rule.watches("v1", GroupKind.NAMESPACE);
                if (direct || inside.stream().anyMatch(trigger -> rule.watches(trigger.apiVersion(), trigger.type()))) {
                    use(textOf(policy, rule), direct)
                            .ifPresent(use -> log.add(Diagnostic.of(
                                            InputCode.UNKNOWN_LABELS,
                                            use.at(),
                                            "the rule needs the labels of Namespace " + namespace
                                                    + ", which Argo CD does not pass to a plugin",
                                            "give them in the parameter namespaceLabels, as a map; it may be empty")
                                    .about(rule.id())));
                }
            }
        }
    }

    /** A named rule's own entry, or the whole spec of a policy that is one rule. */
    static Node textOf(Policy policy, Rule rule) {
        Node spec = policy.document().body().find("spec");
        return spec.list("rules").stream()
                .filter(entry ->
                        Rule.idOf(policy.document(), entry.text("name")).equals(rule.id()))
                .findFirst()
                .orElse(spec);
    }

    private static Optional<Node> use(Node rule, boolean direct) {
        List<String> selectors =
                direct ? List.of("namespaceSelector", "selector", "objectSelector") : List.of("namespaceSelector");
        Stream<Node> selecting = Stream.of("match", "exclude", "matchConstraints")
                .flatMap(field -> all(rule.find(field)))
                .flatMap(node -> selectors.stream().map(node::find))
                .filter(LabelReads::selectsOnLabels);
        boolean reaches = direct || all(rule).anyMatch(node -> has(node, NAMESPACE));
        return Stream.concat(selecting, all(rule).filter(node -> reaches && has(node, LABELS)))
                .findFirst();
    }

    private static boolean selectsOnLabels(Node selector) {
        return Stream.concat(
                        selector.mapping("matchLabels").keys().stream(),
                        selector.list("matchExpressions").stream().map(expression -> expression.text("key")))
                .anyMatch(key -> !key.equals(NAME_LABEL));
    }

    private static boolean has(Node node, Pattern pattern) {
        return node instanceof Text text && pattern.matcher(text.value()).find();
    }

    /** A node and all that is under it. */
    static Stream<Node> all(Node node) {
        Stream<Node> children =
                node instanceof Mapping map ? map.keys().stream().map(map::find) : node.list().stream();
        return Stream.concat(Stream.of(node), children.flatMap(LabelReads::all));
    }
}
