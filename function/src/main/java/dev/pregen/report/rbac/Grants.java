package dev.pregen.report.rbac;

import dev.pregen.check.Result;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.lifecycle.Change;
import dev.pregen.report.Ansi;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * RBAC objects to print.
 *
 * @param purpose what they are for, as a comment
 * @param remarks what they may lack
 */
public record Grants(String purpose, List<Mapping> objects, List<Diagnostic> remarks) implements AccessReport {
    /** The least ClusterRole that applies and prunes what a run generates, and its binding if there is an account. */
    public static Grants forApplier(Result run, ApplyMode mode, Optional<Account> account) {
        Kinds kinds = run.cluster().kinds();
        Needs needs = new Needs(kinds);
        Set<GroupKind> types = new HashSet<>();
        for (Change change : run.plan().changes()) {
            types.add(change.id().type());
            mode.requests(change, kinds).forEach(request -> needs.add(request.unnamed()));
            if (change.remains()) {
                needs.addGrants(change.id(), () -> change.after().orElseThrow());
            }
        }
        String name = nameFor(run, "applier");
        List<Mapping> objects =
                new ArrayList<>(List.of(Rbac.clusterRole(name, Mapping.empty(), needs.beyond(List.of()))));
        account.ifPresent(subject -> objects.add(Rbac.binding(name, name, subject)));
        return new Grants(
                "Applies (" + mode.word + ") and prunes the generated objects.",
                objects,
                Rbac.guessedPlurals(types, kinds));
    }

    /** What a stock Kyverno lacks to run the same policies in the cluster. */
    public static Grants forKyverno(Result run) {
        List<KyvernoNeeds> rules = KyvernoNeeds.of(run);
        List<Mapping> roles = new ArrayList<>();
        for (KyvernoController controller : KyvernoController.values()) {
            Needs needs = new Needs(run.cluster().kinds());
            for (KyvernoNeeds rule : rules) {
                rule.requests.stream()
                        .filter(request -> request.controller() == controller)
                        .forEach(request -> needs.add(request.permission().unnamed()));
                if (controller == KyvernoController.BACKGROUND) {
                    rule.targets.forEach(target -> needs.addGrants(target.id(), target::tree));
                }
            }
            List<Permission> lacking = needs.beyond(controller.stockPermissions());
            if (!lacking.isEmpty()) {
                roles.add(Rbac.clusterRole(
                        nameFor(run, "kyverno-" + controller.word), controller.aggregationLabels(), lacking));
            }
        }
        return new Grants(
                "A stock Kyverno lacks " + (roles.isEmpty() ? "nothing" : "this") + " for these policies.",
                roles,
                KyvernoNeeds.remarks(run, rules));
    }

    /** Each set has roles of its own, so that applying one set's does not replace another's. */
    private static String nameFor(Result run, String holder) {
        String set = run.inputs().set();
        return "pregen-" + (set.equals(PolicySet.DEFAULT_NAME) ? "" : set + "-") + holder;
    }

    @Override
    public boolean passed() {
        return true;
    }

    @Override
    public String text(Ansi ansi) {
        return ansi.line(Ansi.Tone.FAINT, "# " + purpose)
                + objects.stream().map(Yaml::write).collect(Collectors.joining("---\n"));
    }

    @Override
    public Node json() {
        return Mapping.of("apiVersion", "v1").with("kind", "List").with("items", Sequence.of(objects));
    }
}
