package dev.pregen.classic;

import com.google.common.base.Suppliers;
import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.match.MatchBlock;
import dev.pregen.classic.match.MatchFilter;
import dev.pregen.classic.match.PolicyException;
import dev.pregen.classic.match.RuleMatcher;
import dev.pregen.classic.mutate.ExistingRule;
import dev.pregen.classic.mutate.Patch;
import dev.pregen.classic.mutate.PatchCompiler;
import dev.pregen.classic.mutate.PatchRule;
import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.krm.Resource;
import dev.pregen.rule.AutogenRule;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Condition;
import dev.pregen.rule.MisspeltRule;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.MutateRule;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Compiles the mutate rules of a ClusterPolicy or Policy. A rule keeps its faults until it matches something. */
final class MutateCompiler {

    private final Resource document;
    private final Mapping spec;
    private final List<PolicyException> exceptions;
    private final CompileOptions options;

    MutateCompiler(Resource document, List<PolicyException> exceptions, CompileOptions options) {
        this.document = document;
        this.spec = document.body().mapping("spec");
        this.exceptions = exceptions;
        this.options = options;
    }

    MutatePolicy policy() {
        List<MutateRule> rules = new ArrayList<>();
        List<Node> conditions = spec.list("webhookConfiguration", "matchConditions");
        ClassicAutogen autogen = new ClassicAutogen(document);
        List<MutateRule> copies = new ArrayList<>();
        boolean copied = spec.list("rules").stream()
                .anyMatch(rule -> !autogen.copies(rule).isEmpty());
        for (Node written : spec.list("rules")) {
            // Old releases of Kyverno stored their copies in the policy. Later ones put fresh copies in their place.
            if (copied && written.text("name").startsWith(ClassicAutogen.PREFIX)) {
                continue;
            }
            List<Node> targets = written.list("mutate", "targets");
            if (PolicyKinds.isMutateRule(written) && !spec.isFalse("admission")) {
                MutateRule rule = rule(written.mapping(), conditions, Optional.empty());
                rules.addAll(MisspeltRule.forUnknown(
                        rule.id(), ClassicAutogen.kinds(written, "match").stream(), false, options.kinds()));
                rules.add(rule);
                autogen.copies(written).forEach(copy -> copies.add(copy(rule, copy, conditions)));
            }
            if (!targets.isEmpty()) {
                rules.add(new ExistingRule(Rule.idOf(document, written.text("name")), written.at(), targets));
            }
        }
        rules.addAll(copies);
        String onFailure = spec.text("webhookConfiguration", "failurePolicy");
        return new MutatePolicy(
                document,
                List.copyOf(rules),
                new MutatePolicy.Webhook(
                        MutatePolicy.Family.CLASSIC,
                        (onFailure.isEmpty() ? spec.text("failurePolicy") : onFailure).equals("Ignore"),
                        conditions.isEmpty() ? "" : Rule.idOf(document, "")),
                spec.text("applyRules").equals("One"),
                false);
    }

    private MutateRule copy(MutateRule original, ClassicAutogen.Copy copy, List<Node> matchConditions) {
        Optional<Diagnostic> fault = copy.deletesTemplate()
                ? Optional.of(Diagnostic.of(
                        MutationCode.MUTATE_NOT_RUN,
                        original.at(),
                        "the copy of a nested foreach deletes the Pod template",
                        ""))
                : Optional.empty();
        return new AutogenRule(
                original,
                copy.kinds(),
                Suppliers.memoize(() -> rule(copy.rule(), matchConditions, fault)),
                "annotate the policy with " + ClassicAutogen.ANNOTATION + ": none");
    }

    /** @param refusal why the patch cannot be run, if that is known already */
    private MutateRule rule(Mapping rule, List<Node> matchConditions, Optional<Diagnostic> refusal) {
        List<Diagnostic> found = new ArrayList<>();
        DocumentLog log = new DocumentLog("", found::add);
        ClusterPolicySchema.ruleLike(rule, document.apiVersion().endsWith("/v1"))
                .check(rule, "", log::add);
        Mapping readable = log.failed() ? Mapping.empty() : rule;
        List<String> names = Stream.concat(
                        ContextEntry.names(rule).stream(), PatchCompiler.entryNames(rule.find("mutate")))
                .toList();
        CompileContext context = CompileContext.forRule(document, names, options, log);
        RuleMatcher matcher = new RuleMatcher(
                document,
                MatchBlock.compile(rule, MatchFilter.Role.MATCH, context),
                MatchBlock.compile(rule, MatchFilter.Role.EXCLUDE, context),
                onFirstUse(matchConditions),
                PolicyException.naming(exceptions, document, rule.text("name")));
        List<ContextEntry> entries = ContextEntry.compileAll(readable, context);
        Conditions preconditions = Conditions.compile(readable.find("preconditions"), context);
        Patch patch = refusal.map(Patch::refusing).orElseGet(() -> patch(rule, context));
        Optional<Diagnostic> fault = found.stream().filter(Diagnostic::isError).findFirst();
        return new PatchRule(
                Rule.idOf(document, rule.text("name")),
                rule.at(),
                matcher,
                entries,
                fault.isEmpty() ? preconditions : Conditions.compile(Null.NULL, context),
                fault.map(Patch::refusing).orElse(patch),
                options);
    }

    /** Compiling them loads CEL, which a rule that matches nothing should not cost. */
    private Optional<Condition> onFirstUse(List<Node> matchConditions) {
        Supplier<Condition> compiled =
                Suppliers.memoize(() -> options.matchConditions().apply(matchConditions));
        return matchConditions.isEmpty()
                ? Optional.empty()
                : Optional.of((trigger, lookups) -> compiled.get().check(trigger, lookups));
    }

    private static Patch patch(Mapping rule, CompileContext context) {
        if (!rule.list("verifyImages").isEmpty()) {
            return Patch.refusing(Diagnostic.of(
                    MutationCode.MUTATE_NOT_RUN,
                    rule.find("verifyImages").at(),
                    "verifyImages asks a registry for the digest that it adds to each image",
                    "set mutateDigest: false, and write the digest yourself"));
        }
        return rule.list("mutate", "targets").isEmpty()
                ? PatchCompiler.compile(rule.mapping("mutate"), context)
                : Patch.refusing(
                        ExistingRule.reason(rule.find("mutate", "targets").at()));
    }
}
