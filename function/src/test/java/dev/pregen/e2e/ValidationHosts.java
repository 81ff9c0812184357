package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.cel.validation.CelCrdRules;
import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.cluster.schema.FieldType;
import dev.pregen.cluster.validation.Samples;
import dev.pregen.cluster.validation.Samples.Change;
import dev.pregen.cluster.validation.Validator;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.e2e.Alterations.Altered;
import dev.pregen.krm.Kinds;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds pregen's validation to a real API server. */
class ValidationHosts {
    private static ApiServer server;
    private static ObjectClient client;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException, GeneralSecurityException {
        server = ApiServer.start(scratch);
        client = new ObjectClient(server);
        assertThat(client.apply(Yaml.parse(Samples.CRD).mapping(), false)).isEmpty();
        server.await(
                "every sample is accepted",
                () -> Samples.VALID.stream()
                        .allMatch(object -> client.tryCreate(object).isEmpty()));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void pregenNeverRefusesWhatTheServerAccepts(boolean serverSide, @TempDir Path folder) throws IOException {
        Alterations alterations = new Alterations(Long.getLong("seed", 1));
        List<Altered> objects = Stream.generate(alterations::next)
                .limit(Integer.getInteger("alterations", 3000))
                .toList();
        List<String> messages = Samples.messages(
                objects.stream().map(Altered::object).toList(), folder, serverSide ? "--server-side" : "");
        List<String> refusedWrongly = new ArrayList<>();
        List<String> missed = new ArrayList<>();
        List<String> missedForApply = new ArrayList<>();
        int invalid = 0;
        for (int i = 0; i < objects.size(); i++) {
            Mapping object = objects.get(i).object();
            Optional<String> refusal = serverSide ? client.apply(asWritten(object), true) : client.tryCreate(object);
            invalid += refusal.isPresent() ? 1 : 0;
            if (refusal.isEmpty() && !messages.get(i).isEmpty()) {
                refusedWrongly.add(objects.get(i).story() + "\n" + messages.get(i));
            } else if (refusal.isPresent() && messages.get(i).isEmpty()) {
                missed.add(objects.get(i).story() + ": " + refusal.get());
                // The schemas do not say that a template's fieldsV1, which nobody writes, is a map.
                if (serverSide
                        && !refusal.get().contains("fieldsV1")
                        && client.tryCreate(object).isEmpty()) {
                    missedForApply.add(missed.get(missed.size() - 1));
                }
            }
        }
        System.out.printf(
                "The server refuses %d of %d objects, and pregen misses %d of those.%n",
                invalid, objects.size(), missed.size());
        if (Boolean.getBoolean("misses")) {
            missed.forEach(System.out::println);
        }
        assertThat(String.join("", refusedWrongly)).isEmpty();
        assertThat(missedForApply).as("refused only by a server-side apply").isEmpty();
        assertThat(invalid).as("refused by the server").isBetween(objects.size() / 4, objects.size() * 3 / 4);
        assertThat(missed).hasSizeLessThan(invalid / 8);
    }

    private static Mapping asWritten(Mapping object) {
        return CrdSchemas.withoutNulls(
                        object,
                        Samples.CRDS
                                .schema(object.text("apiVersion"), object.text("kind"))
                                .orElse(Mapping.empty()))
                .mapping();
    }

    static List<Change> mistakesOfAnApply() {
        return Samples.table("applied.txt");
    }

    @ParameterizedTest
    @MethodSource("mistakesOfAnApply")
    void onlyAServerSideApplyRefusesThese(Change mistake) {
        assertThat(client.tryCreate(mistake.after())).isEmpty();
        assertThat(client.apply(mistake.after(), true)).isPresent();
    }

    @Test
    void applyingWhatPregenWritesStoresWhatACreateWould(@TempDir Path folder) throws IOException {
        String written = Shell.succeeded(
                        Samples.generate(List.of(Samples.WITH_NULLS), folder, "--applier flux --only-generated"))
                .replace("namespace: shop", "namespace: default");

        assertThat(client.apply(Samples.WITH_NULLS, true)).isPresent();
        assertThat(storedSpec(written, "apply --server-side"))
                .isEqualTo(storedSpec(Json.write(Samples.WITH_NULLS), "create"));
    }

    private static Node storedSpec(String object, String verb) {
        return Json.parse(Shell.succeeded(
                        server.kubectl(object, (verb + " --dry-run=server -o json -f -").split(" ", -1))))
                .find("spec");
    }

    @Test
    void aStockServerHasJustTheVersionsThatGetNoWarning() {
        List<String> served =
                Shell.succeeded(server.kubectl("", "api-versions")).lines().toList();
        List<Mapping> objects = Kinds.preferredVersions().keySet().stream()
                .flatMap(type -> Stream.of("v1", "v2", "v1beta1", "v1beta2", "v1alpha1", "v1alpha2", "v1alpha3")
                        .map(version -> type.group().isEmpty() ? version : type.group() + "/" + version)
                        .filter(apiVersion ->
                                FieldType.of(apiVersion, type.kind()).isPresent())
                        .map(apiVersion -> Mapping.of("apiVersion", apiVersion).with("kind", type.kind())))
                .toList();
        Validator validator = new Validator(Samples.CRDS, CelCrdRules::new, List.of(), false, false);

        assertThat(objects)
                .anyMatch(object -> !served.contains(object.text("apiVersion")))
                .allSatisfy(object -> assertThat(validator.check(object, Position.NONE, null, false).stream()
                                .noneMatch(found -> found.code() == TargetCode.UNKNOWN_TARGET_VERSION))
                        .as("%s", object)
                        .isEqualTo(served.contains(object.text("apiVersion"))));
    }

    static List<Change> mistakes() {
        return Samples.table("refused.txt");
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void theServerRefusesEachMistakeOnRecord(Change mistake) {
        assertThat(client.tryCreate(mistake.after())).isPresent();
    }

    static List<Change> updates() {
        return Samples.table("updates.txt");
    }

    @ParameterizedTest
    @MethodSource("updates")
    void theServerRefusesAValidUpdateOnlyIfItChangesAnImmutableField(Change update) {
        assertThat(client.tryCreate(update.after())).isEmpty();
        assertThat(client.apply(renamed(update.before()), false)).isEmpty();
        assertThat(client.apply(renamed(update.after()), true).isPresent())
                .isEqualTo(!update.expected().isEmpty());
    }

    /** The other tests need the sample's own name to be free. */
    private static Mapping renamed(Mapping object) {
        return object.with(
                "metadata", object.mapping("metadata").with("name", "old-" + object.text("metadata", "name")));
    }
}
