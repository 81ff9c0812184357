package dev.pregen.convert.proof;

import dev.pregen.check.Result;
import dev.pregen.config.Options;
import dev.pregen.input.Followed;
import dev.pregen.input.Inputs;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.Optional;

/** Runs of policies and resources that a test spells out. */
final class Runs {
    private Runs() {}

    static List<Resource> read(String file, String yaml) {
        return Yaml.read(new Source(file, yaml)).stream()
                .filter(document -> !document.isEmpty())
                .map(document -> Resource.of(document.root()))
                .toList();
    }

    static Result of(String policies, String resources) {
        Inputs inputs = new Inputs(
                "set",
                Options.NONE,
                read("resources.yaml", resources),
                List.of(),
                read("policy.yaml", policies),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Followed.NOTHING);
        return Pipeline.plain().run(inputs, List.of()).result();
    }
}
