package dev.pregen.host.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.DiskTree;
import dev.pregen.tree.Tree;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputFoldersTest {
    @TempDir
    Path folder;

    private final AtomicInteger calls = new AtomicInteger();
    private final Tree counting = (Tree) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {Tree.class}, (proxy, method, arguments) -> {
                calls.incrementAndGet();
                return method.invoke(DiskTree.DISK, arguments);
            });

    private UserPath path(String name) {
        return new UserPath(counting, folder.resolve(name), name, Optional.empty(), Position.NONE);
    }

    private int callsToList(int clusters) {
        calls.set(0);
        List<UserPath> outs = IntStream.range(0, clusters)
                .mapToObj(i -> path("c" + i + "/generated"))
                .toList();
        OutputFolders all = new OutputFolders(outs);
        for (UserPath out : outs) {
            Request request = Request.empty()
                    .add(Unit.Role.RESOURCES, path("namespaces"))
                    .output(Optional.of(out), all)
                    .build();
            assertThat(new PathListing(request).outs).hasSize(clusters);
        }
        return calls.get();
    }

    @Test
    void aClusterAsksTheDiskNoMoreOftenBesideManyOthers() {
        assertThat(callsToList(100)).isEqualTo(10 * callsToList(10));
    }

    @ParameterizedTest
    @CsvSource({"a, a", "a, a/b/c", "a/b/c, a"})
    void foldersThatOverlapAreRefused(String first, String second) {
        assertThatThrownBy(() -> new OutputFolders(List.of(path(first), path("ab"), path(second))))
                .isInstanceOfSatisfying(
                        Problem.class,
                        problem ->
                                assertThat(problem.first().message()).contains(first + " and " + second + " overlap"));
    }
}
