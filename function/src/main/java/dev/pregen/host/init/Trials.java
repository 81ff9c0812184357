package dev.pregen.host.init;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Severity;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.Builds;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.util.List;

/** Renders proposed clusters with the first policy, and writes nothing. */
final class Trials {
    private final Survey survey;
    private final PolicySetText text;
    private final String policy;
    private final ProcessContext process;
    private final Builds builds = new Builds();

    Trials(Survey survey, PolicySetText text, String policy, ProcessContext process) {
        this.survey = survey;
        this.text = text;
        this.policy = Json.write(Yaml.parse(policy));
        this.process = process;
    }

    List<FirstRender> of(List<ProposedCluster> clusters) {
        String set = text.of(clusters, policy);
        return clusters.stream()
                .map(cluster -> FirstRender.of(set, cluster.name(), survey.top, builds, process))
                .toList();
    }

    FirstRender ofAlone(List<Node> resources) {
        return of(List.of(ProposedCluster.of("", resources, Mapping.empty(), true)))
                .get(0);
    }

    /** Says which cannot be read. Throws a {@link Problem} if none can, unless it takes a PolicySet to mend that. */
    void report(List<FirstRender> renders) {
        List<Diagnostic> failures = renders.stream()
                .flatMap(render -> render.failure().stream())
                .distinct()
                .toList();
        if (renders.stream().allMatch(render -> render.planned().isEmpty())
                && failures.stream().noneMatch(failure -> failure.code() == InputCode.INVALID_CONFIG)) {
            throw new Problem(failures);
        }
        process.tell(
                failures.stream().map(failure -> failure.as(Severity.WARNING)).toList());
    }
}
