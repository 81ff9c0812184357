package dev.pregen.host.load;

import dev.pregen.check.Check;
import dev.pregen.check.Result;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.host.follow.Unseen;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Change;
import dev.pregen.tree.PassedOver;
import java.util.ArrayList;
import java.util.List;

/**
 * Reports the files that may not have been read as they were meant.
 *
 * @param messages what the loader had to say
 */
record FileChecks(Request request, List<Loaded.Part> parts, List<PassedOver> misnamed, List<Diagnostic> messages)
        implements Check {
    @Override
    public void check(Result result, RunLog log) {
        messages.forEach(log::add);
        if (result.inputs().set().equals(PolicySet.DEFAULT_NAME) && request.mayBuild()) {
            result.inputs().resources().forEach(resource -> checkUnusedSet(resource, log));
        }
        List<PassedOver> files = new ArrayList<>();
        for (Loaded.Part part : parts) {
            if (part.unit().origin() instanceof Unit.Build build) {
                Unseen.leftOutOf(build.buildable(), request.nameOf(build.folder()))
                        .forEach(unseen -> log.add(unseen.warning(build.folder().at())));
            }
            for (PassedOver file : part.manifests().passedOver()) {
                boolean named = part.unit().origin() instanceof Unit.File found && !found.inFolder();
                // Resources that are piped in may be none: the pipeline judges a run that has no resource.
                if (part.unit().role() != Unit.Role.RESOURCES || named) {
                    files.add(file.stopping(PassedOver.Stops.ALL));
                } else if (!part.isPipe()) {
                    files.add(file);
                }
            }
        }
        files.addAll(misnamed);
        for (PassedOver file : files) {
            if (putsInDoubt(file.stops(), result)) {
                log.add(file.warning(request.nameOf(file.file())));
            }
        }
    }

    private static boolean putsInDoubt(PassedOver.Stops stops, Result result) {
        boolean deletes = result.plan().count(Change.Action.DELETE) > 0;
        return switch (stops) {
            case ALL -> true;
            case THOSE_THAT_MAY_DELETE -> deletes || result.inputs().previous().isEmpty();
            case THOSE_THAT_DELETE -> deletes;
            case NONE -> false;
        };
    }

    private static void checkUnusedSet(Resource resource, RunLog log) {
        if (PolicySet.isPolicySet(resource) && !resource.name().equals(PolicySet.DEFAULT_NAME)) {
            log.add(Diagnostic.of(
                            InputCode.UNUSED_POLICY_SET,
                            resource.at(),
                            resource.id() + " is among the resources, where it has no effect",
                            "pass it with --config")
                    .scopedTo(resource.name()));
        }
    }
}
