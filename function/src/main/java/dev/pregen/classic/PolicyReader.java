package dev.pregen.classic;

import dev.pregen.classic.ClassicPolicy.GenerateSyntax;
import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.generate.Generation;
import dev.pregen.classic.match.MatchBlock;
import dev.pregen.classic.match.MatchChecks;
import dev.pregen.classic.match.MatchFilter;
import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Condition;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks one ClusterPolicy or Policy as Kyverno does, and reads its generate rules. */
final class PolicyReader {
    private static final int LONGEST_NAME = 63;
    private static final List<String> RULE_TYPES = List.of("generate", "validate", "mutate", "verifyImages");

    private final Resource document;
    private final Mapping spec;
    private final CompileOptions options;
    private final DocumentLog log;

    PolicyReader(Resource document, CompileOptions options, DocumentLog log) {
        this.document = document;
        this.spec = document.body().mapping("spec");
        this.options = options;
        this.log = log;
    }

    Optional<ClassicPolicy> read() {
        ClusterPolicySchema.POLICY.check(document.body(), "", log::add);
        if (!log.failed()) {
            log.require(document.body(), "the policy", "spec");
        }
        checkIdentity();
        List<Node> written = spec.list("rules");
        boolean generates = written.stream().anyMatch(rule -> has(rule, "generate") && !isLive(rule));
        Optional<Condition> matchConditions = generates ? compileSettings() : Optional.empty();
        Set<String> names = new LinkedHashSet<>();
        List<GenerateSyntax> rules = new ArrayList<>();
        List<String> live = new ArrayList<>();
        for (int i = 0; i < written.size(); i++) {
            if (written.get(i) instanceof Mapping rule) {
                DocumentLog ofRule = log.about(Rule.idOf(document, rule.text("name")));
                ClusterPolicySchema.ruleLike(rule, document.apiVersion().endsWith("/v1"))
                        .check(rule, "spec.rules[" + i + "]", ofRule::add);
                // A misspelt field would be reported again as a missing one.
                boolean readable = !ofRule.failed();
                if (readable) {
                    checkRule(rule, names, ofRule);
                }
                if (readable && has(rule, "generate")) {
                    if (isLive(rule)) {
                        live.add(Rule.idOf(document, rule.text("name")));
                    } else {
                        rules.add(readRule(rule, ofRule));
                    }
                }
            }
        }
        return log.failed()
                ? Optional.empty()
                : Optional.of(
                        new ClassicPolicy(document, matchConditions, List.copyOf(rules), List.copyOf(live), names));
    }

    private boolean isLive(Node rule) {
        return options.isLive(document, rule.text("name"));
    }

    private void checkIdentity() {
        checkLength(document.body().find("metadata", "name"), "policy", log);

        if (spec.get("generateExistingOnPolicyUpdate") instanceof Bool removed) {
            refuse(
                    log,
                    removed,
                    "Kyverno no longer accepts spec.generateExistingOnPolicyUpdate",
                    "set generate.generateExisting in each rule");
        }
    }

    private Optional<Condition> compileSettings() {
        if (spec.isFalse("admission")) {
            refuse(
                    log,
                    spec.find("admission"),
                    "a policy with a generate rule cannot have admission: false",
                    "remove spec.admission");
        }
        List<Node> conditions = spec.list("webhookConfiguration", "matchConditions");
        if (conditions.isEmpty()) {
            return Optional.empty();
        }
        Node failurePolicy = spec.mapping("webhookConfiguration").has("failurePolicy")
                ? spec.find("webhookConfiguration", "failurePolicy")
                : spec.find("failurePolicy");
        return log.attempt(() -> options.matchConditions().apply(conditions))
                .map(compiled -> failurePolicy.text().equals("Ignore") ? compiled : refusingOnFailure(compiled));
    }

    /** Under failurePolicy Fail, the default, the API server refuses a trigger for which a match condition fails. */
    private static Condition refusingOnFailure(Condition condition) {
        return (trigger, lookups) -> condition
                .check(trigger, lookups)
                .map(outcome ->
                        outcome instanceof Outcome.Failed failed ? new Outcome.Failed(failed.problem()) : outcome);
    }

    private static void checkLength(Node name, String of, DocumentLog log) {
        if (name.text().length() > LONGEST_NAME) {
            refuse(log, name, "the " + of + "'s name is longer than " + LONGEST_NAME + " characters", "shorten it");
        }
    }

    private static void checkRule(Mapping rule, Set<String> names, DocumentLog log) {
        Node name = rule.find("name");
        if (log.require(rule, "the rule", "name") && !names.add(name.text())) {
            refuse(log, name, "two rules are named " + name, "give each rule of a policy its own name");
        }
        checkLength(name, "rule", log);
        List<String> types = RULE_TYPES.stream().filter(type -> has(rule, type)).toList();
        if (types.size() != 1) {
            refuse(
                    log,
                    rule,
                    types.isEmpty() ? "the rule does nothing" : "the rule has " + String.join(" and ", types),
                    "give it exactly one of: " + String.join(", ", RULE_TYPES));
        }
        if (has(rule, "generate") && has(rule, "celPreconditions")) {
            refuse(
                    log,
                    rule.find("celPreconditions"),
                    "a generate rule cannot have celPreconditions",
                    "use preconditions, or spec.webhookConfiguration.matchConditions");
        }
        if (has(rule, "generate") && has(rule, "imageExtractors")) {
            refuse(
                    log,
                    rule.find("imageExtractors"),
                    "a generate rule cannot have imageExtractors",
                    "they belong to verifyImages rules");
        }
    }

    private static boolean has(Node rule, String field) {
        return !rule.mapping(field).isEmpty() || !rule.list(field).isEmpty();
    }

    private static void refuse(DocumentLog log, Node where, String message, String hint) {
        log.add(PolicyCode.INVALID_POLICY, where.at(), message, hint);
    }

    private GenerateSyntax readRule(Mapping rule, DocumentLog ofRule) {
        Mapping generate = rule.mapping("generate");
        List<String> entryNames = new ArrayList<>(ContextEntry.names(rule));
        generate.list("foreach").forEach(loop -> entryNames.addAll(ContextEntry.names(loop)));
        CompileContext context = CompileContext.forRule(document, entryNames, options, ofRule);

        MatchBlock match = MatchBlock.compile(rule, MatchFilter.Role.MATCH, context);
        MatchBlock exclude = MatchBlock.compile(rule, MatchFilter.Role.EXCLUDE, context);
        MatchChecks.check(rule, context);
        List<ContextEntry> entries = ContextEntry.compileAll(rule, context);
        Conditions preconditions = Conditions.compile(rule.find("preconditions"), context);
        Generation generation = Generation.compile(generate, context);
        return new GenerateSyntax(
                Rule.idOf(document, rule.text("name")),
                rule,
                flags(rule),
                match,
                exclude,
                entries,
                preconditions,
                generation);
    }

    private LifecycleFlags flags(Mapping rule) {
        Mapping generate = rule.mapping("generate");
        boolean synchronize = generate.isTrue("synchronize");
        Node existing = generate.get("generateExisting") instanceof Bool own ? own : spec.find("generateExisting");
        return new LifecycleFlags(
                synchronize,
                LifecycleFlags.stated(existing),
                LifecycleFlags.stated(generate.find("orphanDownstreamOnPolicyDelete")),
                rule.isFalse("skipBackgroundRequests"),
                synchronize);
    }
}
