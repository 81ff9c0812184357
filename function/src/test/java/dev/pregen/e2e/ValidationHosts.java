package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.cluster.validation.Samples;
import dev.pregen.cluster.validation.Samples.Change;
import dev.pregen.e2e.Alterations.Altered;
import dev.pregen.yaml.Mapping;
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

    @Test
    void pregenNeverRefusesWhatTheServerAccepts(@TempDir Path folder) throws IOException {
        Alterations alterations = new Alterations(Long.getLong("seed", 1));
        List<Altered> objects = Stream.generate(alterations::next)
                .limit(Integer.getInteger("alterations", 3000))
                .toList();
        List<String> messages =
                Samples.messages(objects.stream().map(Altered::object).toList(), folder);
        List<String> refusedWrongly = new ArrayList<>();
        List<String> missed = new ArrayList<>();
        int invalid = 0;
        for (int i = 0; i < objects.size(); i++) {
            Optional<String> refusal = client.tryCreate(objects.get(i).object());
            invalid += refusal.isPresent() ? 1 : 0;
            if (refusal.isEmpty() && !messages.get(i).isEmpty()) {
                refusedWrongly.add(objects.get(i).story() + "\n" + messages.get(i));
            } else if (refusal.isPresent() && messages.get(i).isEmpty()) {
                missed.add(objects.get(i).story() + ": " + refusal.get());
            }
        }
        System.out.printf(
                "The server refuses %d of %d objects, and pregen misses %d of those.%n",
                invalid, objects.size(), missed.size());
        if (Boolean.getBoolean("misses")) {
            missed.forEach(System.out::println);
        }
        assertThat(String.join("", refusedWrongly)).isEmpty();
        assertThat(invalid).as("refused by the server").isBetween(objects.size() / 4, objects.size() * 3 / 4);
        assertThat(missed).hasSizeLessThan(invalid / 8);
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
