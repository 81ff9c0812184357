package dev.pregen.suite;

import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.stream.Stream;

/**
 * A kyverno-test.yaml, with access to the files that it names.
 *
 * @param name what the report calls it
 */
public record Suite(String name, Node test, Attachments files) {
    /** Reads the files that a suite names. Either method throws a {@link Problem} if it cannot. */
    public interface Attachments {
        List<Resource> resources(Text path);

        /** The one document of a file that is no manifest, or null's node if the file has several. */
        Node document(Text path);

        /** One for each cluster of the PolicySet that the suite lies under. */
        List<Setting> settings();
    }

    private static final Shape RESULT = Shape.fields()
            .with(
                    Shape.TEXT,
                    "policy",
                    "rule",
                    "kind",
                    "namespace",
                    "resource",
                    "operation",
                    "generatedResource",
                    "cloneSourceResource",
                    "patchedResource",
                    "patchedResources")
            .with(Shape.oneOf("pass", "fail", "skip", "warn", "error"), "result", "status")
            .with(Shape.TEXTS, "resources", "generatedResources")
            .with(
                    Shape.listOf(Shape.fields()
                            .with(Shape.TEXT, "group", "version", "kind", "namespace", "subresource", "name")),
                    "resourceSpecs")
            .with(
                    Shape.BOOLEAN,
                    "failOnMissingResources",
                    "isGeneratingPolicy",
                    "isValidatingPolicy",
                    "isMutatingPolicy",
                    "isDeletingPolicy",
                    "isImageValidatingPolicy",
                    "isValidatingAdmissionPolicy",
                    "isMutatingAdmissionPolicy");

    private static final Shape TEST = Shape.fields()
            .with(Shape.TEXT, "apiVersion", "kind", "name", "variables", "userinfo", "context", "jsonPayload")
            .with(Shape.ANY_MAP, "metadata", "values")
            .with(
                    Shape.TEXTS,
                    "policies",
                    "resources",
                    "exceptions",
                    "clusterResources",
                    "targetResources",
                    "paramResources",
                    "jsonPayloads",
                    "httpPayloads",
                    "envoyPayloads")
            .with(Shape.listOf(Shape.ANY), "checks", "apiCallResponses", "globalContextEntries")
            .with(Shape.listOf(RESULT), "results");

    void checkShape() {
        Shape.require(TEST, test, "");
        if (test.list("results").isEmpty() && test.list("checks").isEmpty()) {
            throw invalid(test.at(), "the test has no results", "list what each rule should make of each resource");
        }
    }

    /** A mistake in a test file. */
    static Problem invalid(Position at, String message, String hint) {
        return new Problem(ReportCode.INVALID_TEST, at, message, hint);
    }

    /** The paths in the given fields. A field may hold one path or a list of them. */
    static List<Text> paths(Node parent, String... fields) {
        return Stream.of(fields)
                .map(parent::find)
                .flatMap(field -> Stream.concat(Stream.of(field), field.list().stream()))
                .filter(path -> !path.text().isEmpty())
                .map(Text.class::cast)
                .toList();
    }

    List<Resource> resources(Node parent, String... fields) {
        return paths(parent, fields).stream()
                .flatMap(path -> files.resources(path).stream())
                .toList();
    }

    /** The document of the file that a field names, or null's node if it names none. */
    Node document(String field) {
        for (Text path : paths(test, field)) {
            if (!(files.document(path) instanceof Mapping document)) {
                throw invalid(path.at(), path.value() + " must hold one map", "");
            }
            return document;
        }
        return Null.NULL;
    }
}
