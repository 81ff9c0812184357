package dev.pregen.classic;

import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.generate.GenerateRule;
import dev.pregen.classic.generate.Generation;
import dev.pregen.classic.match.MatchBlock;
import dev.pregen.classic.match.MatchChecks;
import dev.pregen.classic.match.MatchFilter;
import dev.pregen.classic.match.PolicyException;
import dev.pregen.classic.match.RuleMatcher;
import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Severity;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Condition;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Checks one ClusterPolicy or Policy, and parts the rules that run here from those that stay for a live Kyverno. */
final class PolicyCompiler {
    private static final int LONGEST_NAME = 63;
    private static final List<String> RULE_TYPES = List.of("generate", "validate", "mutate", "verifyImages");

    private final Resource document;
    private final Mapping spec;
    private final List<PolicyException> exceptions;
    private final CompileOptions options;
    private final DocumentLog log;
    private final List<Rule> rules = new ArrayList<>();
    private final List<Policy.LeftRule> left = new ArrayList<>();

    PolicyCompiler(Resource document, List<PolicyException> exceptions, CompileOptions options, DocumentLog log) {
        this.document = document;
        this.spec = document.body().mapping("spec");
        this.exceptions = exceptions;
        this.options = options;
        this.log = log;
    }

    Optional<Policy> compile() {
        ClusterPolicySchema.POLICY.check(document.body(), "", log::add);
        if (!log.failed()) {
            log.require(document.body(), "the policy", "spec");
        }
        checkIdentity();
        List<Node> written = spec.list("rules");
        boolean generates = written.stream().anyMatch(rule -> has(rule, "generate") && !isLive(rule));
        Optional<Condition> matchConditions = generates ? compileSettings() : Optional.empty();

        Set<String> names = new LinkedHashSet<>();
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
                        left.add(new Policy.LeftRule(Rule.idOf(document, rule.text("name")), true));
                    } else {
                        compileRule(rule, matchConditions, ofRule);
                    }
                }
            }
        }
        if (log.failed()) {
            return Optional.empty();
        }
        exceptions.forEach(exception -> exception.checkRuleNames(document, names));
        Policy policy =
                new Policy(document, List.copyOf(rules), spec.text("applyRules").equals("One"), List.copyOf(left));
        if (policy.firstOnly() && !rules.isEmpty() && !policy.liveRuleIds().isEmpty()) {
            log.add(
                    PolicyCode.SPLIT_POLICY,
                    spec.find("applyRules").at(),
                    "applyRules is One, but pregen and a live Kyverno each see only their own rules",
                    "leave the whole policy to a live Kyverno with --live " + Rule.idOf(document, "")
                            + " (option live)");
        }
        return Optional.of(policy);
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

    private void compileRule(Mapping rule, Optional<Condition> matchConditions, DocumentLog ofRule) {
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
        if (ofRule.failed()) {
            return;
        }
        String id = Rule.idOf(document, rule.text("name"));

        if (!firesOffline(id, match, exclude, preconditions, rule, ofRule)) {
            left.add(new Policy.LeftRule(id, false));
            return;
        }

        rules.add(new GenerateRule(
                id,
                rule.at(),
                flags(rule),
                new RuleMatcher(
                        document,
                        match,
                        exclude,
                        matchConditions,
                        PolicyException.naming(exceptions, document, rule.text("name"))),
                entries,
                preconditions,
                generation,
                options));
    }

    private static boolean firesOffline(
            String id, MatchBlock match, MatchBlock exclude, Conditions preconditions, Mapping rule, DocumentLog log) {
        BiConsumer<String, String> never = (field, why) -> log.add(
                PolicyCode.CANNOT_FIRE,
                rule.find(field).at(),
                "the rule cannot fire offline: " + why,
                "pregen sees each resource as if it were being created; " + Rule.liveHint(id));
        if (!match.canFitCreation()) {
            never.accept("match", "it matches only subresources, or operations other than CREATE");
        } else if (exclude.fitsEveryCreation()) {
            never.accept("exclude", "it excludes CREATE");
        } else if (preconditions.refusesCreation()) {
            never.accept("preconditions", "its preconditions are false for CREATE");
        } else {
            boolean asksMore = match.asksFor("CONNECT") || match.asksForSubresource();
            if (asksMore || match.asksFor("DELETE")) {
                Diagnostic partly = Diagnostic.of(
                        PolicyCode.PARTLY_OFFLINE,
                        rule.find("match").at(),
                        "the rule is rendered only for CREATE, though it also matches DELETE, CONNECT or a subresource",
                        "give those a rule of their own, and list that one in the option live");
                // A synchronized target goes with its trigger, so a deletion leaves nothing to generate.
                boolean harmless = !asksMore && rule.isTrue("generate", "synchronize");
                log.add(harmless ? partly.as(Severity.NOTICE) : partly);
            }
            return true;
        }
        return false;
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
