package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.config.SourceKeys;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.argocd.ApplicationSource;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.argocd.RepositoryPath;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds the folder of a repository that an Application names. Nothing in Argo CD says which is the checkout, so the files must tell. */
final class ArgoRepositories {
    private static final String HEAD = "HEAD";

    /** No file says which branch HEAD is, but it is hardly ever another. */
    private static final Set<String> DEFAULTS = Set.of(HEAD, "main", "master");

    private final FollowScope scope;

    /** The listed paths that show best which repository this is. */
    private final List<RepositoryPath> signs;

    private final Set<String> urls = new HashSet<>();
    private final Set<String> revisions = new TreeSet<>();

    /** @param starts the listed objects, each with the file or the built folder that gave it */
    ArgoRepositories(FollowScope scope, Map<Resource, Optional<Path>> starts) {
        this.scope = scope;
        List<RepositoryPath> existing = new ArrayList<>();
        List<RepositoryPath> applyingThemselves = new ArrayList<>();
        starts.forEach((start, file) -> {
            for (RepositoryPath path : Appliers.isArgo(start) ? RepositoryPath.in(start) : List.<RepositoryPath>of()) {
                if (!scope.isSettled()
                        && !scope.sources().containsKey(SourceKeys.of(path.url()))
                        && has(path.start())) {
                    boolean own = file.filter(listed -> listed.startsWith(
                                    scope.at(path.start(), path.at()).real()))
                            .isPresent();
                    (own ? applyingThemselves : existing).add(path);
                }
            }
        });
        this.signs = applyingThemselves.isEmpty() ? existing : applyingThemselves;
        for (RepositoryPath sign : signs) {
            urls.add(SourceKeys.of(sign.url()));
            revisions.add(branch(sign.revision()));
        }
        if (!Collections.disjoint(revisions, DEFAULTS)) {
            revisions.retainAll(DEFAULTS);
            revisions.addAll(revisions.contains(HEAD) ? DEFAULTS : Set.of(HEAD));
        }
    }

    /** Whether this repository has a path. Every repository has a top, so that tells nothing. */
    private boolean has(String path) {
        UserPath here = scope.at(path, Position.NONE);
        return !scope.isTop(here) && here.isInside() && (here.isFile() || scope.isFolder(here));
    }

    private static String branch(String revision) {
        return revision.isEmpty() ? HEAD : revision.replaceFirst("^refs/(heads|tags)/", "");
    }

    /** An error if several could be this repository. */
    Optional<Diagnostic> doubt() {
        return urls.size() > 1
                ? Optional.of(SourceFolders.undecided(
                        signs.get(0).at(),
                        signs.stream()
                                .map(sign -> SourceKeys.shown(sign.url()))
                                .distinct()
                                .toList()))
                : Optional.empty();
    }

    /** Equal for two that find the same folders. */
    List<Object> key() {
        return List.of(
                urls,
                revisions,
                scope.sources().entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, entry -> entry.getValue().path())));
    }

    /** The top of a repository at a revision. */
    Optional<UserPath> top(String url, String revision) {
        boolean current = revision.startsWith(ApplicationSource.SHORT_REVISION)
                || (revisions.contains(branch(revision)) && (revisions.size() == 1 || revisions.contains(HEAD)));
        return Optional.ofNullable(scope.sources().get(SourceKeys.of(url)))
                .or(() -> urls.equals(Set.of(SourceKeys.of(url))) && current
                        ? Optional.of(scope.top())
                        : Optional.empty());
    }

    /** Why a path of a repository is not read. If it may well be this one, that is more than a remote part. */
    Unseen unseen(Resource user, String url, String path) {
        String name = SourceKeys.shown(url);
        String hint = "if its files are here, give their folder in the PolicySet, as sources: {" + name + ": FOLDER}";
        if (urls.contains(SourceKeys.of(url))) {
            return Unseen.of(
                    user.id(),
                    user.id() + " takes another revision of this repository",
                    "to read this checkout for every revision, write sources: {" + name + ": .} in the PolicySet");
        }
        return has(path) || !user.type().equals(ArgoKinds.APPLICATION)
                ? new Unseen(Unseen.Cause.OTHER, name, name + " is not known to be this repository", hint)
                : new Unseen(
                        Unseen.Cause.CONTAINED,
                        Allowance.nameOf(user.id()),
                        "an Application's source is not in this repository",
                        "if it is here, give the folder of its repoURL under sources in the PolicySet");
    }
}
