package dev.pregen.report.explain;

import dev.pregen.admission.Mutation;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.PreviousTarget;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RuleResult;
import dev.pregen.report.Phrases;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The rules and triggers that a user asks about.
 *
 * @param trigger whether the user asks about a trigger
 * @param mutations the changes by the mutate rules that are asked about
 * @param notes why a rule or trigger that was asked about has no result
 */
record ExplainQuery(List<Rule> rules, Predicate<ResourceId> trigger, List<Mutation> mutations, List<String> notes) {
    /** Either name may be "", which means all. A name that fits nothing is a {@link Problem}. */
    static ExplainQuery of(Run run, List<RuleResult> results, String name, String rule) {
        String trigger = name.isEmpty() || name.contains("/") ? name : withKind(run, results, name);
        Predicate<ResourceId> asked = id -> trigger.isEmpty() || names(trigger, id);
        List<String> notes = new ArrayList<>();
        List<Rule> rules = rules(run, rule, notes);
        if (!trigger.isEmpty()) {
            notes.addAll(about(run, results, trigger, rules, !rule.isEmpty()));
        } else if (!rule.isEmpty()) {
            rules.stream()
                    .filter(each -> results.stream()
                            .noneMatch(result -> result.rule().id().equals(each.id())))
                    .forEach(idle -> notes.add(idle(run, idle)));
        }
        List<Mutation> mutations = run.result().admitted().mutations().stream()
                .filter(mutation ->
                        rules.isEmpty() && within(mutation.rule().id(), rule) && asked.test(mutation.object()))
                .toList();
        return new ExplainQuery(rules, asked, mutations, notes);
    }

    /** The one resource with a name. Those of a kind that some rule matches come before all others. */
    private static String withKind(Run run, List<RuleResult> results, String name) {
        List<String> found = candidates(run, results, name);
        if (found.size() > 1) {
            throw new Problem(
                    ReportCode.NO_SUCH_SUBJECT,
                    Position.NONE,
                    found.size() + " resources are named " + name,
                    "name one of: " + Phrases.some(found));
        }
        return found.isEmpty() ? name : found.get(0);
    }

    static boolean isAmbiguous(Run run, String name) {
        return !name.isEmpty()
                && candidates(run, run.result().rendering().results(), name).size() > 1;
    }

    private static List<String> candidates(Run run, List<RuleResult> results, String name) {
        List<String> found = named(results.stream().map(RuleResult::trigger), name);
        return found.isEmpty() ? named(run.result().triggers().stream(), name) : found;
    }

    private static List<String> named(Stream<Resource> resources, String name) {
        return resources
                .filter(resource -> resource.name().equals(name))
                .map(resource -> Phrases.name(resource.id()))
                .distinct()
                .toList();
    }

    private static List<Rule> rules(Run run, String asked, List<String> notes) {
        List<Rule> all = run.result().rules();
        List<Rule> rules = all.stream()
                .filter(rule -> asked.isEmpty() || within(rule.id(), asked))
                .toList();
        if (asked.isEmpty() || !rules.isEmpty()) {
            return rules;
        }
        String policy = asked.split("/", 2)[0];
        for (Diagnostic diagnostic : run.diagnostics()) {
            boolean broken =
                    diagnostic.isError() && diagnostic.trigger() == null && within(diagnostic.subject(), policy);
            if (broken || within(diagnostic.subject(), asked)) {
                notes.add(asked + " did not run: " + (diagnostic.at().known() ? diagnostic.at() + ": " : "")
                        + diagnostic.message());
            }
        }
        if (MutatePolicy.isDefinedIn(run.result().cluster().resources(), asked)) {
            if (run.result().admitted().mutations().stream()
                    .noneMatch(mutation -> within(mutation.rule().id(), asked))) {
                notes.add(asked + " changed no trigger and no target.");
            }
        } else if (notes.isEmpty()) {
            List<String> ids = all.stream().map(Rule::id).toList();
            throw new Problem(
                    ReportCode.NO_SUCH_SUBJECT,
                    Position.NONE,
                    "no generate rule is named " + asked,
                    ids.stream()
                            .filter(id -> id.endsWith("/" + asked) || id.endsWith(":" + asked))
                            .findFirst()
                            .map(id -> "did you mean \"" + id + "\"?")
                            .orElseGet(() -> ids.isEmpty()
                                    ? "no rule ran; pregen explain without --rule says why"
                                    : Spelling.hint(asked, ids)));
        }
        return rules;
    }

    private static boolean within(String id, String ruleOrPolicy) {
        return id.equals(ruleOrPolicy) || id.startsWith(ruleOrPolicy + "/");
    }

    private static boolean names(String asked, ResourceId id) {
        String[] parts = asked.split("/", 2);
        return parts.length == 2
                && parts[1].equals(Phrases.place(id))
                && (parts[0].equalsIgnoreCase(id.kind())
                        || parts[0].equalsIgnoreCase(id.type().toString()));
    }

    private static String idle(Run run, Rule rule) {
        List<String> context = run.result().inputs().context().stream()
                .filter(resource -> rule.watches(resource.apiVersion(), resource.type()))
                .map(resource -> Phrases.name(run.result().idOf(resource)))
                .sorted()
                .toList();
        return "No resource is of a kind that " + rule.id() + " matches (" + rule.at() + ")."
                + (context.isEmpty() ? "" : " Context never triggers a rule: " + Phrases.some(context) + ".");
    }

    private static List<String> about(
            Run run, List<RuleResult> results, String asked, List<Rule> rules, boolean ruleNamed) {
        List<String> notes = new ArrayList<>();
        Optional<Resource> trigger = run.result().triggers().stream()
                .filter(resource -> names(asked, resource.id()))
                .findFirst();
        if (trigger.isPresent()) {
            Resource resource = trigger.get();
            List<String> otherKinds = rules.stream()
                    .filter(rule -> !rule.watches(resource.apiVersion(), resource.type()))
                    .map(Rule::id)
                    .toList();
            String kind = "the kind " + resource.kind() + " of " + resource.apiVersion();
            if (!otherKinds.isEmpty()) {
                notes.add(
                        otherKinds.size() == rules.size() && !ruleNamed
                                ? "No rule matches " + kind + "."
                                : Phrases.some(otherKinds) + (otherKinds.size() == 1 ? " does" : " do") + " not match "
                                        + kind + ".");
            }
            return notes;
        }
        for (RuleResult result : results) {
            if (result.manifests().stream().anyMatch(target -> names(asked, target.id()))) {
                notes.add(asked + " is a target of " + result.rule().id() + " for "
                        + Phrases.name(result.trigger().id())
                        + ". A target triggers only rules with skipBackgroundRequests: false.");
                return notes;
            }
        }
        find(run, run.result().inputs().context(), asked)
                .ifPresent(
                        resource -> notes.add(
                                resource
                                        + " is only context: it can be looked up and cloned, but never triggers a rule. Pass it as a resource."));
        find(run, run.result().inputs().resources(), asked)
                .ifPresent(resource -> notes.add(resource + " is pregen's own, and so never triggers a rule."));
        notes.addAll(departed(run, asked));
        if (notes.isEmpty()) {
            throw new Problem(
                    ReportCode.NO_SUCH_SUBJECT,
                    Position.NONE,
                    asked + " is not among the inputs",
                    suggestion(run, asked));
        }
        return notes;
    }

    private static Optional<Resource> find(Run run, List<Resource> resources, String asked) {
        return resources.stream()
                .filter(resource -> names(asked, run.result().idOf(resource)))
                .findFirst();
    }

    private static List<String> departed(Run run, String asked) {
        List<String> notes = new ArrayList<>();
        for (Change change : run.plan().changes()) {
            PreviousTarget before = change.before();
            if (before != null
                    && change.target() == null
                    && ResourceId.fromKey(before.marks().trigger())
                            .filter(id -> names(asked, id))
                            .isPresent()) {
                notes.add(asked + " is not among the resources. Its " + change.id() + " is "
                        + change.action().done() + ": " + change.reason() + ".");
            }
        }
        return notes;
    }

    private static String suggestion(Run run, String asked) {
        List<String> known = run.result().cluster().resources().stream()
                .map(resource -> Phrases.name(resource.id()))
                .toList();
        String name = "/" + asked.substring(asked.lastIndexOf('/') + 1);
        return known.stream()
                .filter(each -> each.endsWith(name))
                .findFirst()
                .or(() -> Spelling.nearest(asked, known))
                .map(near -> "did you mean " + near + "?")
                .orElse(
                        "name it as KIND/NAME or KIND/NAMESPACE/NAME, and check that its file is among the resources, and in its folder's kustomization if there is one");
    }
}
