package dev.pregen.input;

import dev.pregen.config.Options;
import dev.pregen.config.Requirement;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Previous;
import dev.pregen.rule.Requester;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Everything that a run depends on.
 *
 * @param resources triggers, clone sources and lookup targets
 * @param context for lookups and cloning only
 * @param policies the documents that were given as policies
 * @param previous the previous output; a stateless run has none
 * @param destination that of the Application, if the run is Argo CD's
 */
public record Inputs(
        String set,
        Options options,
        List<Resource> resources,
        List<Resource> context,
        List<Resource> policies,
        Optional<Requester> requester,
        Optional<Previous> previous,
        Optional<Destination> destination,
        Followed followed,
        List<Requirement> requirements) {
    /** Inputs of which nothing is required. */
    public Inputs(
            String set,
            Options options,
            List<Resource> resources,
            List<Resource> context,
            List<Resource> policies,
            Optional<Requester> requester,
            Optional<Previous> previous,
            Optional<Destination> destination,
            Followed followed) {
        this(set, options, resources, context, policies, requester, previous, destination, followed, List.of());
    }

    /**
     * Where an Application deploys to.
     *
     * @param namespace "" if the Application names none
     * @param labels those of that Namespace, if they are known
     * @param annotations likewise
     */
    public record Destination(String namespace, Optional<Mapping> labels, Optional<Mapping> annotations) {
        /** Whether the Application gives any of the Namespace's metadata. */
        public boolean isDescribed() {
            return labels.isPresent() || annotations.isPresent();
        }
    }

    /** Whether the output may end up in Git. Argo CD's source hydrator commits what a plugin prints. */
    public boolean mayBeCommitted() {
        return previous.isPresent() || destination.isPresent();
    }

    public Inputs with(Previous output) {
        return new Inputs(
                set,
                options,
                resources,
                context,
                policies,
                requester,
                Optional.of(output),
                destination,
                followed,
                requirements);
    }

    public Inputs requiring(List<Requirement> required) {
        return new Inputs(
                set, options, resources, context, policies, requester, previous, destination, followed, required);
    }

    /** These inputs with what a function gives for each document, in the same role. */
    public Inputs replacing(Function<Resource, List<Resource>> replacements) {
        UnaryOperator<List<Resource>> replaced = documents -> documents.stream()
                .flatMap(document -> replacements.apply(document).stream())
                .toList();
        return new Inputs(
                set,
                options,
                replaced.apply(resources),
                replaced.apply(context),
                replaced.apply(policies),
                requester,
                previous,
                destination,
                followed,
                requirements);
    }

    /** These inputs without some of the resources. */
    public Inputs without(Predicate<Resource> leftOut) {
        List<Resource> kept = resources.stream().filter(leftOut.negate()).toList();
        return new Inputs(
                set, options, kept, context, policies, requester, previous, destination, followed, requirements);
    }
}
