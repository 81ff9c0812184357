package dev.pregen.host.follow;

import static java.util.Objects.requireNonNull;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Follows one cluster, walk after walk, until nothing more is to be built or learnt. */
public final class Following {
    private static final int MOST_ROUNDS = 50;

    private final FollowScope scope;
    private final List<Listed> listed;
    private final List<Resource> context;
    private final Map<Resource, Listed> starts = new LinkedHashMap<>();
    private Facts facts;
    private int rounds;

    public Following(FollowScope scope, List<Listed> listed, List<Resource> context) {
        this.scope = scope;
        this.listed = listed;
        this.context = context;
        for (Listed part : listed) {
            part.resources().stream().filter(Walk::isFollowed).forEach(start -> starts.put(scope.placed(start), part));
        }
        this.facts = facts(listed, List.of());
    }

    private Facts facts(List<Listed> parts, List<Walk.Visit> visits) {
        List<Resource> others = new ArrayList<>(context);
        parts.forEach(part -> others.addAll(part.resources()));
        return new Facts(scope, others, visits);
    }

    /** The last walk; or nothing if builds have been asked for, after which this is to be called again. */
    public Optional<Walk> advance() {
        while (true) {
            Walk walk = walk();
            if (walk.isWaiting()) {
                return Optional.empty();
            }
            Facts learnt = facts(
                    listed.stream()
                            .filter(part -> walk.coverage().superseding(part).isEmpty())
                            .toList(),
                    walk.visits());
            if (facts.holdIn(learnt)) {
                return Optional.of(walk);
            } else if (++rounds > MOST_ROUNDS) {
                List<Diagnostic> all = new ArrayList<>(walk.problems());
                walk.steps().forEach(step -> all.addAll(step.manifests().problems()));
                all.add(Diagnostic.of(
                        InputCode.INPUT_TOO_LARGE,
                        Position.NONE,
                        "the followed objects still change each other's sources, variables or clusters after "
                                + MOST_ROUNDS + " rounds, which is pregen's limit",
                        "look for one that changes or removes what it depends on"));
                throw new Problem(all);
            }
            facts = learnt;
        }
    }

    /** A listed object that supersedes an earlier one goes first, so that the order of the paths does not matter. */
    private Walk walk() {
        Map<Resource, Optional<Path>> files = new LinkedHashMap<>();
        starts.forEach((start, part) -> files.put(start, part.path()));
        SourceFolders folders = new SourceFolders(scope, facts, files);
        ArgoRepositories repositories = new ArgoRepositories(scope, files);
        List<Resource> order = new ArrayList<>(starts.keySet());
        Set<Resource> moved = new HashSet<>();
        while (true) {
            Walk walk = new Walk(scope, facts, folders, repositories);
            List<Resource> started = new ArrayList<>();
            for (Resource start : order) {
                if (superseding(walk, start).isEmpty()) {
                    walk.start(start);
                    started.add(start);
                }
            }
            List<Resource> first = started.stream()
                    .flatMap(start -> superseding(walk, start).filter(other -> !other.equals(start)).stream())
                    .filter(moved::add)
                    .toList();
            if (first.isEmpty()) {
                return walk;
            }
            order.removeAll(first);
            order.addAll(0, first);
        }
    }

    private Optional<Resource> superseding(Walk walk, Resource start) {
        return walk.coverage().superseding(requireNonNull(starts.get(start)));
    }
}
