package dev.pregen.lifecycle;

import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;

/**
 * All that is known of the ledgers of earlier releases.
 *
 * <p>Format 2 has a digest for every unsynchronized target, where the current one has it only for those that were
 * deleted by hand. It needs no change: a digest counts only if the target's file is missing, and a render drops the
 * others.
 *
 * <p>Format 1 also lacks {@code onRuleDelete}, and its digests cover the whole trigger.
 */
final class LedgerMigration {
    private LedgerMigration() {}

    /** A ledger of some format, as one of the current format. */
    static Mapping toCurrent(Mapping ledger, long format) {
        return (format == 1 ? ledger.with(LedgerFormat.ON_RULE_DELETE, Null.NULL) : ledger)
                .with("format", Node.of(LedgerFormat.CURRENT));
    }

    /** Whether format 1 would give the trigger this digest. Only the trigger itself can tell. */
    static boolean isDigestOf(String digest, Resource trigger) {
        return digest.equals(Digests.hash(trigger.stored()))
                || digest.equals(Digests.hash(HostKeys.unstamped(trigger.stored())));
    }
}
