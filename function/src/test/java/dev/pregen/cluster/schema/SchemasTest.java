package dev.pregen.cluster.schema;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Yaml;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SchemasTest {
    private static final CrdSchemas CRDS =
            new CrdSchemas(List.of(Resource.of(Yaml.parse("""
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: routes.example.com}
            spec:
              group: example.com
              names: {kind: Route, plural: routes}
              versions:
              - name: v1
                schema:
                  openAPIV3Schema:
                    type: object
                    properties:
                      note: {type: string, nullable: true, default: none}
                      owner: {type: string}
                      retry: {type: object, default: {}, properties: {times: {type: integer, default: 3}}}
                      hops:
                        type: array
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys: [host, port]
                        items: {type: object, properties: {host: {type: string}, port: {type: integer, default: 80}}}
            """).mapping())));

    private static ListSchema list(String apiVersion, String kind, String... path) {
        FieldType type = FieldType.of(apiVersion, kind).orElseThrow();
        for (String key : path) {
            type = requireNonNull(type.element().fields().get(key));
        }
        return type.asList();
    }

    @Test
    void listsHaveTheirKeys() {
        assertThat(list("apps/v1", "Deployment", "spec", "template", "spec", "containers", "ports"))
                .isEqualTo(new ListSchema(true, "containerPort", "map", List.of("containerPort", "protocol")));
        assertThat(list("v1", "Pod", "spec", "tolerations")).isEqualTo(new ListSchema(false, "", "atomic", List.of()));
        assertThat(list("v1", "Pod", "metadata", "finalizers")).isEqualTo(new ListSchema(true, "", "set", List.of()));
    }

    @Test
    void defaultsFillWhatIsAbsentOrAForbiddenNull() {
        assertThat(CrdSchemas.withDefaults(
                        Yaml.parse("{note: null, owner: null, other: null, hops: [{host: a, port: null}, {port: 1}]}"),
                        CRDS.schema("example.com/v1", "Route").orElseThrow()))
                .isEqualTo(Yaml.parse(
                        "{note: null, other: null, hops: [{host: a, port: 80}, {port: 1}], retry: {times: 3}}"));
    }

    @Test
    void everyTypeOfEveryKindCanBeRead() {
        Set<String> seen = new HashSet<>();
        Kinds.preferredVersions()
                .forEach((type, apiVersion) ->
                        visit(FieldType.of(apiVersion, type.kind()).orElseThrow(), seen));
        assertThat(seen).contains("core.v1.PodSpec", "apiextensions.v1.JSONSchemaProps", "quantity");
    }

    private static void visit(FieldType type, Set<String> seen) {
        if (seen.add(type.name())) {
            visit(type.element(), seen);
            type.fields().values().forEach(field -> visit(field, seen));
        }
    }
}
