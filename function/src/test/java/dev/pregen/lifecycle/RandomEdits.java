package dev.pregen.lifecycle;

import dev.pregen.lifecycle.RuleSpec.Form;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;

/** What people do to a repository between two renders, at random. The first call leaves it valid. */
final class RandomEdits {
    private static final List<String> NAMESPACES = List.of("alpha", "shop", "zulu");
    private static final List<String> TARGETS = List.of("one", "two", "three");

    private final Random random;
    private final Tenants repository;
    private final boolean allSynchronized;
    private boolean started;

    RandomEdits(int seed, Tenants repository, boolean allSynchronized) {
        this.random = new Random(seed * 7919L);
        this.repository = repository;
        this.allSynchronized = allSynchronized;
    }

    void apply() throws IOException {
        for (int edits = started ? 1 + random.nextInt(3) : 0; edits > 0; edits--) {
            edit(pick(NAMESPACES), pick(TARGETS));
        }
        repository.sources.putIfAbsent(started ? pick(TARGETS) : "three", "back");
        started = true;
    }

    private void edit(String namespace, String target) throws IOException {
        switch (random.nextInt(11)) {
            case 0, 1 -> repository.namespaces.put(namespace, Tenants.tenant(pick(List.of("small", "large"))));
            case 2 -> repository.namespaces.put(namespace, "");
            case 3 -> repository.namespaces.remove(namespace);
            case 4 -> repository.sources.put(target, "s" + random.nextInt(3));
            case 5 -> repository.sources.remove(target);
            case 6 -> repository.rules.removeIf(rule -> rule.target().equals(target));
            case 7 -> Files.deleteIfExists(repository.file(namespace, target));
            case 8 -> {
                if (Files.exists(repository.file(namespace, target))) {
                    repository.edit(namespace, target);
                }
            }
            default ->
                put(new RuleSpec(
                        "rule-" + random.nextInt(4),
                        pick(List.of(Form.values())),
                        allSynchronized || random.nextBoolean(),
                        target,
                        "v" + random.nextInt(2),
                        ""));
        }
    }

    private void put(RuleSpec rule) {
        boolean mayConflict = random.nextInt(8) == 0;
        repository.rules.removeIf(other -> other.name().equals(rule.name())
                || (!mayConflict && other.target().equals(rule.target())));
        repository.rules.add(
                random.nextInt(3) == 0 ? rule.with("orphanDownstreamOnPolicyDelete", random.nextBoolean()) : rule);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
