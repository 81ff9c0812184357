package dev.pregen.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.ResourceId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static String file(String group, String kind, String namespace, String name) {
        return Layout.file(new ResourceId(new GroupKind(group, kind), namespace, name));
    }

    @Test
    void onlyAKindThatIsNotBuiltInHasItsGroupInTheName() {
        assertThat(file("networking.k8s.io", "NetworkPolicy", "shop", "deny"))
                .isEqualTo("shop/networkpolicy_deny.yaml");
        assertThat(file("example.com", "NetworkPolicy", "", "deny"))
                .isEqualTo("_cluster/networkpolicy.example.com_deny.yaml");
    }

    @Test
    void awkwardNamesGetSafeAndDistinctFiles() {
        List<String> files = Stream.of(
                        "a:b", "a-b", "A-b", "a..b", "../../x", "/etc/x", "é", "x".repeat(253), "x".repeat(252))
                .map(name -> file("rbac.authorization.k8s.io", "Role", "shop", name))
                .toList();
        assertThat(files).doesNotHaveDuplicates().allMatch(file -> file.matches("shop/role_[a-z0-9_-]{1,100}\\.yaml"));
    }
}
