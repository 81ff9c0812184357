package dev.pregen.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApiServerHosts {
    @Test
    void enforcesRbac(@TempDir Path scratch) throws IOException {
        try (ApiServer server = ApiServer.start(scratch)) {
            assertThat(server.kubectl("", "get", "namespaces").out()).contains("kube-system");
            assertThat(server.kubectl("", "get", "namespaces", "--as", "nobody").err())
                    .contains("Forbidden");
        }
    }
}
