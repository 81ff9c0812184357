package dev.pregen.krm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KindsTest {
    private static final Kinds STOCK = Kinds.of(List.of());

    @Test
    void scopesAndPluralsAreTheServers() {
        GroupKind candidate = new GroupKind("coordination.k8s.io", "LeaseCandidate");
        assertThat(Kinds.isBuiltIn(candidate)).isTrue();
        assertThat(STOCK.scope(candidate)).isEqualTo(Kinds.Scope.NAMESPACED);
        assertThat(STOCK.scope(GroupKind.NAMESPACE)).isEqualTo(Kinds.Scope.CLUSTER);
        assertThat(STOCK.plural(new GroupKind("", "Endpoints"))).isEqualTo("endpoints");
    }
}
