package dev.pregen.host.function;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.host.input.BrokenFiles;
import dev.pregen.host.input.ReadingRules;
import dev.pregen.output.Kustomizations;
import dev.pregen.pipeline.Run;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Warns of the files of a package that may have lost their manifests. A host sends nothing at all of an empty one. */
final class BrokenItems {
    private BrokenItems() {}

    static List<Diagnostic> warnings(
            ResourceList list, PolicySet config, PackageKustomizations kustomizations, Run run) {
        List<Diagnostic> warnings = new ArrayList<>();
        String base = list.paths().base();
        for (Node item : list.items()) {
            if (!ItemResources.isNoManifest(item)) {
                continue;
            }
            String path = list.paths().of(item);
            String name = path.startsWith(base) ? path.substring(base.length()) : path;
            boolean required = isUnder(path, config.policies(), base) || isUnder(path, config.context(), base);
            if (Kustomizations.isPathOfOne(path)
                    || kustomizations.isPatch(path)
                    || config.exclude().covers(name)
                    || !(required || config.resources().isEmpty() || isUnder(path, config.resources(), base))) {
                continue;
            }
            // The host has put its annotations there.
            BrokenFiles.check(Path.of(name), name, List.of(item.mapping().without("metadata")))
                    .filter(file -> required || file.putsInDoubt(run))
                    .ifPresent(file -> warnings.add(file.warning(ReadingRules.NONE)));
        }
        return warnings.stream().distinct().toList();
    }

    private static boolean isUnder(String path, List<Text> named, String base) {
        return named.stream()
                .flatMap(written -> PackagePaths.resolve(base, written.value()).stream())
                .anyMatch(folder -> folder.isEmpty() || (path + "/").startsWith(folder + "/"));
    }
}
