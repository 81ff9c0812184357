package dev.pregen.render;

import dev.pregen.admission.TargetMutator;
import dev.pregen.cluster.Lookups;
import dev.pregen.cluster.OfflineCluster;
import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.RandomValues;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.rule.TargetOrigin;
import dev.pregen.secrets.CloneSource;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.secrets.Sops;
import dev.pregen.secrets.SopsCopies;
import dev.pregen.secrets.VaultPlaceholders;
import dev.pregen.yaml.BlockWriter;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.PlainForms;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the targets that a rule asks for into manifests. */
final class TargetBuilder {
    /** The API server takes no larger request. */
    private static final int LARGEST_TARGET = 3 * 1024 * 1024;

    private final String set;
    private final Applier applier;
    private final boolean asksServerSide;
    private final boolean hasLedger;
    private final OfflineCluster cluster;
    private final RunLog log;
    private final TargetChecks checks;
    private final TargetValidation validation;
    private final Optional<TargetMutator> mutator;
    private final boolean anyEncrypted;
    private final Map<Object, byte[]> largeTexts = new HashMap<>();
    private final Map<Resource, Mapping> cleaned = new HashMap<>();
    private final Map<Resource, PlainForms> forms = new HashMap<>();

    /** The depth leaves room for the two levels that a ResourceList puts around an object. */
    private final BlockWriter writer = new BlockWriter(LARGEST_TARGET, Yaml.MAX_DEPTH - 2);

    TargetBuilder(Renderer.Setup setup, RunLog log) {
        this.set = setup.set();
        this.applier = Applier.of(setup.options());
        this.asksServerSide = setup.options().isOn(Option.SERVER_SIDE);
        this.hasLedger = setup.hasLedger();
        this.cluster = setup.cluster();
        this.log = log;
        this.checks = new TargetChecks(cluster.kinds(), applier);
        this.validation = new TargetValidation(setup);
        this.mutator = setup.mutator();
        this.anyEncrypted = cluster.resources().stream().anyMatch(resource -> Sops.holdsCiphertext(resource.body()));
    }

    /** Builds every target of an outcome. A fault in one does not keep the others from being built and checked. */
    RuleResult finish(Rule rule, Resource trigger, Outcome outcome, Lookups lookups, boolean heldBack) {
        List<RenderedTarget> manifests = new ArrayList<>();
        List<Diagnostic> problems = new ArrayList<>();
        List<Diagnostic> warnings = new ArrayList<>();
        List<RuleResult.SourceRequest> sources = new ArrayList<>();
        if (outcome instanceof Outcome.Failed failed) {
            problems.add(failed.problem());
        } else if (outcome instanceof Outcome.Generated generated) {
            for (Target target : generated.targets()) {
                try {
                    // The marks of a target name its trigger.
                    RandomValues.requireIdentity(trigger, target.at());
                    if (target instanceof Target.Data data) {
                        manifests.add(data(
                                data,
                                new TargetOrigin(rule, trigger, null, null, data.at(), lookups.readSecret()),
                                warnings));
                    } else if (target instanceof Target.Clone clone) {
                        Optional<CloneSource> source = lookups.source(clone.source());
                        sources.add(new RuleResult.SourceRequest(clone.source(), source.isPresent(), clone.at()));
                        if (source.isPresent() && !ontoItself(clone, source.get())) {
                            manifests.add(copy(
                                    clone,
                                    source.get(),
                                    new TargetOrigin(
                                            rule,
                                            trigger,
                                            clone.source(),
                                            source.get() instanceof SecretWrapper wrapper ? wrapper : null,
                                            clone.at(),
                                            source.get().resource().isSecret()),
                                    warnings));
                        }
                    }
                } catch (Problem problem) {
                    problems.addAll(problem.diagnostics());
                }
            }
        }
        RuleResult result = new RuleResult(
                rule, trigger, outcome, manifests, problems, sources, lookups.reads(), heldBack, lookups.readSecret());
        // Nothing new comes of a pair that is held back, so there is nothing to warn of.
        if (!heldBack) {
            for (Diagnostic warning : warnings) {
                log.add(result.blame(warning), result.sensitive());
            }
        }
        return result;
    }

    private RenderedTarget data(Target.Data data, TargetOrigin origin, List<Diagnostic> warnings) {
        Mapping object = data.object();
        // A rule that copies a trigger's metadata copies its default generation, which no file has a position for.
        if (object.find("metadata", "generation") instanceof Node.Int generation
                && !generation.at().known()) {
            object = object.with("metadata", object.mapping("metadata").without("generation"));
        }
        // Appliers skip an object with local-config, and a rule easily copies that annotation along with others.
        if (object.mapping("metadata", "annotations").has(HostKeys.LOCAL_CONFIG)) {
            object = object.with(
                    "metadata",
                    Metadata.without(object.mapping("metadata"), "annotations", HostKeys.LOCAL_CONFIG::equals));
        }
        RenderedTarget manifest = manifest(object, origin, null, warnings);
        if (anyEncrypted) {
            SopsCopies.checkData(object, data.at());
        }
        return manifest;
    }

    private Mapping forApplier(Mapping object, LifecycleFlags flags) {
        if (!flags.synchronize()) {
            return applier.retain(object);
        }
        return !hasLedger && flags.orphanOnDelete().orElse(false) ? applier.spare(object) : object;
    }

    private boolean ontoItself(Target.Clone clone, CloneSource from) {
        Resource source = from.resource();
        boolean sameNamespace = cluster.kinds().scope(source.type()) == Kinds.Scope.CLUSTER
                || clone.namespace().equals(source.namespace())
                || clone.namespace().equals(clone.source().namespace());
        return sameNamespace
                && (clone.name().equals(clone.source().name())
                        || (from instanceof CloneSource.Plain && clone.name().equals(source.name())));
    }

    private RenderedTarget copy(Target.Clone clone, CloneSource from, TargetOrigin origin, List<Diagnostic> warnings) {
        Resource source = from.resource();
        if (!cleaned.containsKey(source)) {
            SopsCopies.checkSource(source, clone.at());
            RandomValues.requireNone(Clones.clean(source), clone.at());
        }
        Mapping object = from.movedTo(
                cleaned.computeIfAbsent(source, Clones::clean), clone.namespace(), clone.name(), clone.at());
        if (Sops.isEncrypted(source.body()) && Sops.macCoversMetadata(source.body())) {
            log.add(Diagnostic.of(
                    TargetCode.SOPS_MAC,
                    source.at(),
                    "Flux decrypts the clones of " + source.id() + ", but the sops command needs --ignore-mac for them",
                    "encrypt it with mac_only_encrypted: true in .sops.yaml"));
        }
        return manifest(object, origin, source, warnings);
    }

    private RenderedTarget manifest(
            Mapping given, TargetOrigin origin, @Nullable Resource source, List<Diagnostic> warnings) {
        Mapping asked = cluster.unfilled().spared(given);
        ResourceId id = checks.identify(asked, origin.at());
        Mapping object = checks.withValidMetadata(asked, origin.at());
        if (id.namespace().isEmpty()) {
            object = object.with("metadata", object.mapping("metadata").without("namespace"));
        }
        Optional<TargetMutator.Mutated> mutated =
                mutator.isEmpty() ? Optional.empty() : mutator.get().apply(object, origin, source);
        if (mutated.isEmpty()) {
            return marked(id, object, origin, source, warnings);
        }
        return marked(mutated.get(), source, warnings);
    }

    private RenderedTarget marked(TargetMutator.Mutated target, @Nullable Resource source, List<Diagnostic> warnings) {
        Position at = target.origin().at();
        List<Diagnostic> own = new ArrayList<>();
        try {
            return marked(
                    checks.identify(target.object(), at),
                    checks.withValidMetadata(target.object(), at),
                    target.origin(),
                    source,
                    own);
        } catch (Problem invalid) {
            throw new Problem(invalid.diagnostics().stream().map(target::naming).toList());
        } finally {
            own.forEach(warning -> warnings.add(target.naming(warning)));
        }
    }

    private RenderedTarget marked(
            ResourceId id, Mapping given, TargetOrigin origin, @Nullable Resource source, List<Diagnostic> warnings) {
        boolean serverSide = applier.appliesServerSide(given, asksServerSide);
        Mapping unmarked = serverSide ? asCreated(given, id.type()) : given;
        Mapping object = origin.marks(set).on(forApplier(unmarked, origin.rule().flags()));
        if (source != null && Sops.isEncrypted(source.body())) {
            Sops.check(source, object, origin.at());
        }
        boolean plaintext = id.type().equals(GroupKind.SECRET)
                && Sops.holdsPlaintext(
                        object, applier.mayBeArgoCd() ? VaultPlaceholders.of(object) : VaultPlaceholders.NONE);
        Optional<byte[]> yaml =
                writer.write(object, source == null ? PlainForms.NONE : forms.computeIfAbsent(source, Clones::forms));
        if (yaml.isEmpty()) {
            throw new Problem(
                    TargetCode.INVALID_TARGET,
                    origin.at(),
                    "the target is larger than 3 MiB, or nested more than " + Yaml.MAX_DEPTH + " deep",
                    "the API server would refuse it: split it up");
        }
        validation.check(unmarked, origin.at(), source, serverSide, warnings);
        return new RenderedTarget(
                id,
                SharedText.of(
                        yaml.get(), source != null ? source : origin.rule().id(), largeTexts),
                origin,
                plaintext);
    }

    /** Kyverno's create has the nulls of a custom kind dropped, where a server-side apply would be refused. */
    private Mapping asCreated(Mapping object, GroupKind type) {
        return cluster.crds().definition(type).isEmpty()
                ? object
                : CrdSchemas.withoutNulls(
                                object,
                                cluster.crds()
                                        .schema(object.text("apiVersion"), type.kind())
                                        .orElse(Mapping.empty()))
                        .mapping();
    }
}
