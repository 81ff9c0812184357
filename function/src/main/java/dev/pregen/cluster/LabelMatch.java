package dev.pregen.cluster;

import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.Selector;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Text;

/** Applies a selector to labels that may have gaps. */
public final class LabelMatch {
    private LabelMatch() {}

    /**
     * Whether the labels fit.
     *
     * @throws Problem if a requirement falls on a gap, and no other requirement rules the labels out
     */
    public static boolean fits(Selector selector, Mapping labels, Unfilled unfilled) {
        return GapSearch.all(selector.requirements(), requirement -> {
            if (labels.read(requirement.key()) instanceof Text label) {
                for (String wanted : requirement.values()) {
                    unfilled.requireEquality(wanted, label.value());
                }
            }
            return requirement.matches(labels);
        });
    }
}
