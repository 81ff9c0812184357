package dev.pregen.input;

import dev.pregen.config.PolicyKinds;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.gitops.Appliers;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the slips in a manifest that would make rules pass it over without a word. */
public final class InputChecks {
    private final RunLog log;
    private final Set<GroupKind> soundTypes = new HashSet<>();

    InputChecks(RunLog log) {
        this.log = log;
    }

    void check(Resource resource) {
        if (resource.kind().startsWith("ENC[")
                || resource.name().startsWith("ENC[")
                || resource.namespace().startsWith("ENC[")) {
            log.add(Diagnostic.of(
                    PolicyCode.ENCRYPTED_VALUE,
                    resource.at(),
                    "SOPS has encrypted this resource's kind, name or namespace, so no rule can find it",
                    "encrypt only the values: sops encrypt --encrypted-regex '^(data|stringData)$'"));
            return;
        }
        if (!soundTypes.contains(resource.type())) {
            checkType(resource);
        }
        if (resource.type().group().isEmpty()
                && Kinds.isBuiltIn(resource.type())
                && !resource.apiVersion().equals("v1")) {
            noSuchKind(resource, "did you mean apiVersion v1?");
        }
        Mapping metadata = resource.body().mapping("metadata");
        for (int i = 0; i < metadata.size(); i++) {
            checkField(resource, metadata.key(i), metadata.value(i));
        }
        if (resource.isNamespace() && resource.body().has("labels")) {
            log.add(Diagnostic.of(
                    InputCode.UNKNOWN_FIELD,
                    resource.body().find("labels").at(),
                    "the labels of " + resource.id() + " are outside its metadata",
                    "indent them under metadata"));
        }
    }

    private void checkType(Resource resource) {
        Optional<String> hint = PolicyKinds.misspelt(resource)
                .or(() -> Kinds.misspelt(resource.type()))
                .or(() -> Appliers.misspelt(resource.type()));
        if (resource.kind().equals(PolicySet.TYPE.kind())
                && (resource.apiVersion().contains("pregen")
                        || Spelling.nearest(resource.type().group(), List.of(PolicySet.GROUP))
                                .isPresent())) {
            hint = Optional.of("did you mean apiVersion " + PolicySet.API_VERSION + "?");
        }
        if (hint.isEmpty() && !isAsciiWord(resource.kind())) {
            hint = Optional.of("a kind is one word in ASCII; type it again, since some characters only look alike");
        }
        if (hint.isEmpty()) {
            soundTypes.add(resource.type());
        } else {
            noSuchKind(resource, hint.get());
        }
    }

    private void noSuchKind(Resource resource, String hint) {
        log.add(Diagnostic.of(
                InputCode.UNKNOWN_KIND,
                resource.body().find("kind").at(),
                "there is no kind \"" + resource.kind() + "\" in " + resource.apiVersion(),
                hint));
    }

    private static boolean isAsciiWord(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) <= ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    private void checkField(Resource resource, String field, Node value) {
        switch (field) {
            case "name", "namespace" -> {}
            case "labels", "annotations" -> checkStrings(resource, field, value);
            default ->
                misspelt(field)
                        .ifPresent(near -> log.add(Diagnostic.of(
                                InputCode.UNKNOWN_FIELD,
                                value.at(),
                                "unknown field \"" + field + "\" in the metadata of " + resource.id(),
                                "did you mean \"" + near + "\"?")));
        }
    }

    /** The field of metadata that an unknown one was meant to be. */
    public static Optional<String> misspelt(String field) {
        return Spelling.nearest(field, List.of("labels", "annotations", "namespace"));
    }

    private void checkStrings(Resource resource, String field, Node value) {
        if (!(value instanceof Mapping map)) {
            Shape.ANY_MAP.check(value, "metadata." + field, log::add);
            return;
        }
        for (int i = 0; i < map.size(); i++) {
            Node entry = map.value(i);
            if (entry instanceof Mapping || entry instanceof Sequence) {
                Shape.TEXT.check(entry, "metadata." + field + "." + map.key(i), log::add);
            } else if (!(entry instanceof Text || entry instanceof Null)) {
                log.add(Diagnostic.of(
                                InputCode.UNQUOTED_LABEL,
                                Position.NONE,
                                "YAML reads " + map.key(i) + " in metadata." + field + " as " + entry.typeName()
                                        + ": rules see it as it is spelt, but the API server refuses it",
                                "put the value in quotes")
                        .forTrigger(resource.ref()));
            }
        }
    }
}
