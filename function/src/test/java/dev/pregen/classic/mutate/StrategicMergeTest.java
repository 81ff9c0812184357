package dev.pregen.classic.mutate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Unfilled;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Yaml;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategicMergeTest {
    /** Each row has a Pod's spec, the patch of it, and the result or the code of the refusal. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {a: 1, b: 2};           {a: null, +(b): 3, +(c): 4};         {b: 2, c: 4}
            {a: x};                 {a: 5, b: 5};                        {a: '5', b: 5}
            {a: x};                 {b: {}, c: [{}], d: []};             {a: x, d: []}
            {a: x};                 {(a): 'y* | x*', b: 1};              {a: x, b: 1}
            {a: x};                 {(c): '!x', b: 1};                   {a: x}
            {a: 1Gi};               {(a): '>500Mi & 1-2Gi', b: 1};       {a: 1Gi, b: 1}
            {a: 90s};               {(a): '1m!-2m', b: 1};               {a: 90s}
            {a: {b: 1}};            {(a): {+(c): 2}};                    {a: {b: 1, c: 2}}
            {a: {b: 1}};            {(a): {b: 1}, c: 2};                 {a: {b: 1}, c: 2}
            {a: {b: 1}};            {a: {$patch: replace, c: 2}};        {a: {c: 2}}
            {a: [1]};               {a: {b: 1}};                         mutate-failed
            {tolerations: [{key: a}]};      {tolerations: [{key: b}]};        {tolerations: [{key: b}]}
            {schedulingGates: [{name: a}]}; {schedulingGates: [{name: b}]};   {schedulingGates: [{name: b}]}
            {volumes: [{name: a}, {name: b}]}; {volumes: [{name: b, x: 1}]};  {volumes: [{name: b, x: 1}, {name: a}]}
            {volumes: [{name: a}, {name: b}]}; {volumes: [{(name): a, $patch: delete}]};  {volumes: [{name: b}]}
            {volumes: [{name: a}]};            {volumes: [{$patch: replace}, {name: b}]}; {volumes: [{name: b}]}
            {volumes: [{name: a}, {name: b}]}; {volumes: [{name: b, +(x): 1}]}; {volumes: [{name: a, x: 1}, {name: b, x: 1}]}
            {volumes: [{name: a}, {name: b}]}; {volumes: [{<(name): b}], x: 1}; {volumes: [{name: a}, {name: b}], x: 1}
            {volumes: [{name: a}]};            {volumes: [{<(name): b}], x: 1}; {volumes: [{name: a}]}
            {};                                {volumes: [{<(name): b}], x: 1}; {}
            {a: {b: xy}};                            {(a): {b: 'x*'}, c: 1};                            mutate-not-run
            {volumes: [{name: a, x: 0}, {name: b}]}; {volumes: [{(name): '*', +(x): 1}]};               mutate-not-run
            {volumes: [{name: a}, {name: b}]};       {volumes: [{(name): a, x: 1}, {(name): b, x: 2}]}; mutate-not-run
            {volumes: [{name: a}]};                  {volumes: [{x: 1}]};                               mutate-not-run
            {containers: [{name: a, ports: [{containerPort: 1, protocol: TCP}]}]}; {containers: [{name: a, ports: [{containerPort: 1, name: x}]}]}; mutate-not-run
            """)
    void patchesAPod(String spec, String patch, String expected) {
        Mapping pod =
                Yaml.parse("{apiVersion: v1, kind: Pod, spec: " + spec + "}").mapping();
        Object result;
        try {
            result = StrategicMerge.apply(pod, Mapping.empty().with("spec", Yaml.parse(patch)), Unfilled.NONE)
                    .find("spec");
        } catch (Problem refused) {
            result = Yaml.parse(refused.first().code().id());
        }
        assertThat(result).isEqualTo(Yaml.parse(expected));
    }
}
