package dev.pregen.gitops.argocd;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gotemplate.Dict;
import dev.pregen.gotemplate.Unknowable;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An ApplicationSet, and the Applications that Argo CD makes of it. */
public record ApplicationSet(Resource resource) {

    /** The most Applications of one set, and the most sets of parameters that any of its generators may give. */
    public static final int MAX_APPLICATIONS = 20_000;

    /**
     * A generator that needs a network, a cluster or another repository.
     *
     * @param why a phrase, such as "its pullRequest generator needs a network"
     */
    public record Unexpanded(String why, Optional<String> repoUrl) {}

    public record Expansion(List<Resource> applications, List<Unexpanded> unexpanded) {}

    /**
     * Each generator gives all of its Applications, or none and a reason.
     *
     * @throws Problem if Argo CD would fail, or pregen cannot tell what it would give
     */
    public Expansion expand(GeneratorInputs inputs) {
        Mapping spec = resource.body().mapping("spec");
        SetFields.check(resource);
        SetRenderer renderer = new SetRenderer(spec);
        Generators generators = new Generators(renderer, inputs);
        Map<String, Resource> applications = new LinkedHashMap<>();
        List<Unexpanded> unexpanded = new ArrayList<>();
        for (Node entry : spec.list("generators")) {
            for (String kind : SetFields.kinds(entry)) {
                Node generator = entry.find(kind);
                ApplicationTemplate template = new ApplicationTemplate(resource, generator, renderer);
                try {
                    List<Dict> sets = generators.parameters(entry, kind, new Dict());
                    Generators.checkCount(applications.size() + sets.size(), generator);
                    sets.stream().map(template::application).toList().forEach(made -> add(made, applications));
                } catch (Generators.OutOfReach unseen) {
                    unexpanded.add(unseen.reason());
                } catch (Problem problem) {
                    // No generator reads a secret value.
                    throw new Problem(problem.diagnostics().stream()
                            .map(Diagnostic::revealed)
                            .toList());
                } catch (Unknowable unknown) {
                    unexpanded.add(new Unexpanded("it reads " + unknown.what(), Optional.empty()));
                }
            }
        }
        return new Expansion(List.copyOf(applications.values()), List.copyOf(unexpanded));
    }

    private void add(Resource application, Map<String, Resource> applications) {
        if (applications.put(application.name(), application) != null) {
            throw new Problem(
                    InputCode.EXPANSION_FAILED,
                    application.body().find("metadata", "name").at(),
                    resource.id() + " gives two Applications named " + application.name(),
                    "put a parameter that differs between them into the template's name");
        }
    }
}
