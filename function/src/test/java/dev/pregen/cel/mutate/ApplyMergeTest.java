package dev.pregen.cel.mutate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApplyMergeTest {
    private static final CrdSchemas CRDS = new CrdSchemas(List.of(Resource.of(Yaml.parse("""
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: widgets.test.dev}
            spec:
              group: test.dev
              names: {kind: Widget, plural: widgets}
              versions:
              - name: v1
                schema:
                  openAPIV3Schema:
                    type: object
                    properties:
                      spec:
                        type: object
                        properties:
                          plain: {type: array, items: {type: string}}
                          tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}
                          parts:
                            type: array
                            x-kubernetes-list-type: map
                            x-kubernetes-list-map-keys: [id]
                            items: {type: object, properties: {id: {type: integer}, size: {type: integer}}}
            """))));

    /** Each row has a kind, whether atomic fields may be replaced, a spec, its configuration, and the result. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Pod; false; {volumes: [{name: a}, {name: b}, {name: c}]}; {volumes: [{name: c}, {name: a}]}; {volumes: [{name: b}, {name: c}, {name: a}]}
            Pod; false; {volumes: [{name: a}, {name: b}, {name: c}]}; {volumes: [{name: z}, {name: b}, {name: w}]}; {volumes: [{name: a}, {name: z}, {name: b}, {name: c}, {name: w}]}
            Service; false; {ports: [{port: 1}]}; {ports: [{port: 1, protocol: TCP, name: a}]}; {ports: [{port: 1, protocol: TCP, name: a}]}
            Pod; false; {};                      {securityContext: {}};         {securityContext: {}}
            Pod; false; {};                      {nodeSelector: {a: b}};        mutate-failed
            Pod; true;  {nodeSelector: {c: d}};  {nodeSelector: {a: b}};        {nodeSelector: {a: b}}
            Pod; false; {hostname: a};           {hostname: null};              mutate-failed
            Pod; false; {};                      {hostname: 1};                 mutate-failed
            Pod; false; {};                      {hostName: a};                 mutate-failed
            Pod; false; {};                      {volumes: [{emptyDir: {}}]};   mutate-failed
            Widget; false; {parts: [{id: 1}, {id: 2}], tags: [a]}; {parts: [{id: 2, size: 3}], tags: [b, a]}; {parts: [{id: 1}, {id: 2, size: 3}], tags: [b, a]}
            Widget; false; {};                   {plain: [a]};                  mutate-failed
            Gadget; false; {a: {b: 1}};          {a: {c: 2}};                   {a: {b: 1, c: 2}}
            Gadget; false; {};                   {parts: [a]};                  mutate-not-run
            """)
    void mergesByTheKindsSchema(String kind, boolean replacesAtomics, String spec, String patch, String expected) {
        Mapping object = Mapping.empty()
                .with("apiVersion", kind.endsWith("dget") ? "test.dev/v1" : "v1")
                .with("kind", kind)
                .with("spec", Yaml.parse(spec));
        Object result;
        try {
            result = new ApplyMerge(CRDS, replacesAtomics, Position.NONE)
                    .apply(object, Mapping.empty().with("spec", Yaml.parse(patch)))
                    .find("spec");
        } catch (Problem refused) {
            result = Yaml.parse(refused.first().code().id());
        }
        assertThat(result).isEqualTo(Yaml.parse(expected));
    }
}
