package dev.pregen.e2e;

import static dev.pregen.support.FluxObjects.sync;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random trees of Kustomizations, of which pregen must see the objects that {@code flux build --recursive} prints. */
class FluxTreesHosts {
    /** Each is printed by kustomize in another style, or changes its type once it is filled in. */
    private static final List<String> TEXTS = List.of(
            "${WORD}",
            "${COUNT}",
            "${FLAG}",
            "${LIST}",
            "${EMPTY}",
            "${quote}${COUNT}${quote}",
            "a ${WORD} b: ${COUNT}",
            "${COUNT} #x",
            "it's: ${WORD}",
            "*${COUNT}",
            "\t${WORD}",
            "cd $${HOME}\necho $$ $WORD ${LIST}\n",
            "line \n${COUNT}",
            "${UNSET:=12}",
            "${UNSET:-${WORD^^}}",
            "${WORD#[a-h]}-${WORD%?}-${WORD/o/0}-${#WORD}",
            "$$$${WORD} $$${WORD}");

    private static final List<String> EDITS = List.of(
            "targetNamespace: moved@",
            "namePrefix: flux@-",
            "nameSuffix: -flux@",
            "commonMetadata: {labels: {tier: flux@, app: flux}, annotations: {note: flux@}}",
            "images: [{name: web, newName: flux/web, newTag: v@}, {name: db, newName: other/db}]",
            "components: [../component, ../absent], ignoreMissingComponents: true",
            "patches: [{target: {kind: Namespace}, patch: '- {op: add, path: /metadata/labels/patched, value: p@}'},"
                    + " {target: {name: dropped}, patch: '{$patch: delete, kind: any, apiVersion: v1, metadata: {name: any}}'}]");

    private static final String VARIABLES =
            "postBuild: {substitute: {WORD: gold@, COUNT: '1@', FLAG: 'true', LIST: '[a, b]', EMPTY: '', quote: '\"'}}";

    private static final List<String> OWN_EDITS = List.of(
            "namespace: own@",
            "namePrefix: own-",
            "labels: [{pairs: {app: own}}]",
            "images: [{name: web, newName: own/web, newTag: own}]",
            "configMapGenerator: [{name: made@, namespace: flux-system, literals: ['a=${WORD:=none}']}]");

    @TempDir
    Path folder;

    private int folders;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20})
    void pregenSeesWhatFluxBuilds(int seed) {
        SampleRepository repository = new SampleRepository(folder, Map.of("PATH", System.getenv("PATH")))
                .write("policies/quota.yaml", SampleRepository.QUOTA)
                .policySet("resources: [root.yaml]", "options: {strict: false}")
                .write(
                        "component/kustomization.yaml",
                        "{apiVersion: kustomize.config.k8s.io/v1alpha1, kind: Component, commonAnnotations: {by: component}}");
        repository.write("root.yaml", tree(repository, new Random(seed), 3));
        Git.init(folder);

        Pregen.Output seen = repository.run("render");
        String built = Shell.in(folder)
                .ok(
                        "flux",
                        "build",
                        "kustomization",
                        "k0",
                        "--path=f0",
                        "--kustomization-file=root.yaml",
                        "--dry-run",
                        "--recursive",
                        "--local-sources=GitRepository/flux-system/flux-system=.");
        assertThat(Examples.objects(Shell.succeeded(seen)))
                .filteredOn(object -> !object.text("kind").equals("ResourceQuota"))
                .filteredOn(object -> !object.text("metadata", "name").equals("k0"))
                .hasSizeGreaterThan(3)
                .containsExactlyInAnyOrderElementsOf(Examples.objects(built));
    }

    /** Writes a folder and those below it, and returns the Kustomization that applies it. */
    private String tree(SampleRepository repository, Random random, int depth) {
        String number = String.valueOf(folders++);
        String path = "f" + number;
        List<String> edits = new ArrayList<>(some(EDITS, random, number));
        boolean substitutes = random.nextBoolean();
        if (substitutes) {
            edits.add(VARIABLES.replace("@", number));
        }
        StringBuilder children = new StringBuilder();
        for (int i = depth == 0 ? 0 : 1 + random.nextInt(2); i > 0; i--) {
            // A source is looked for in the namespace of its Kustomization, which the parent may change.
            children.append(tree(repository, random, depth - 1)
                    .replace("GitRepository,", "GitRepository, namespace: flux-system,"));
        }
        Mapping.Builder texts = Mapping.builder().put("${WORD}", "key");
        some(TEXTS, random, "").forEach(text -> texts.put("t" + TEXTS.indexOf(text), text));
        repository
                .write(path + "/ns.yaml", SampleRepository.namespace("ns" + number, "tier: gold") + children)
                .write(path + "/deep/er/app.yml", """
                        apiVersion: example.com/v1
                        kind: Note
                        metadata: {name: note%1$s, namespace: ns%1$s, labels: {kustomize.toolkit.fluxcd.io/substitute: %2$s}}
                        spec: %3$s
                        ---
                        apiVersion: v1
                        kind: List
                        items:
                        - apiVersion: v1
                          kind: Pod
                          metadata: {name: dropped, namespace: ns%1$s}
                          spec: {containers: [{name: a, image: web}, {name: b, image: "db:1"}]}
                        """.formatted(
                                number, random.nextInt(4) == 0 ? "disabled" : "enabled", Json.write(texts.build())))
                .write(path + "/drafts/draft.yaml", SampleRepository.namespace("draft" + number, "tier: gold"));
        List<String> own = some(OWN_EDITS, random, number);
        int layout = random.nextInt(3);
        if (layout == 0) {
            repository.write(
                    path + "/kustomization.yaml", "resources: [ns.yaml, deep/er/app.yml]\n" + String.join("\n", own));
        } else {
            repository.write(path + "/.sourceignore", "drafts/\n");
            if (layout == 1) {
                repository.write(
                        path + "/deep/kustomization.yaml", "resources: [er/app.yml]\n" + String.join("\n", own));
            }
        }
        return sync("k" + number, "./" + path, edits.toArray(String[]::new));
    }

    private static List<String> some(List<String> choices, Random random, String number) {
        return choices.stream()
                .filter(choice -> random.nextInt(3) == 0)
                .map(choice -> choice.replace("@", number))
                .toList();
    }
}
