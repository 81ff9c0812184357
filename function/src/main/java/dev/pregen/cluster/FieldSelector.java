package dev.pregen.cluster;

import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.Resource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code fieldSelector} of a list request, such as {@code type=Opaque,metadata.name!=token}. */
record FieldSelector(List<Term> terms, ApiRequest request) {
    private record Term(SelectableField field, String value, boolean negated) {
        /** An address that the cluster assigns is never "None". */
        boolean decides(Resource resource) {
            return field.valueIn(resource).isPresent()
                    || (field.name().equals(SelectableField.CLUSTER_IP) && value.equals("None"));
        }

        boolean holds(Resource resource) {
            return field.valueIn(resource).equals(Optional.of(value)) != negated;
        }
    }

    static FieldSelector of(ApiRequest request, List<SelectableField> fields) {
        List<Term> terms = new ArrayList<>();
        for (String term : request.parameter("fieldSelector").split("(?<!\\\\),", -1)) {
            if (term.isEmpty()) {
                continue;
            }
            int equals = term.indexOf('=');
            boolean negated = term.startsWith("!=", equals - 1);
            String name = equals < 0 ? "" : term.substring(0, negated ? equals - 1 : equals);
            String value = term.substring(term.startsWith("==", equals) ? equals + 2 : equals + 1);
            SelectableField field = fields.stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> request.refused(
                            "the field selector " + Sensitive.mark(term) + " is not supported",
                            "filter with jmesPath, or select by "
                                    + fields.stream().map(SelectableField::name).collect(Collectors.joining(", "))));
            terms.add(new Term(field, value.replaceAll("\\\\([\\\\,=])", "$1"), negated));
        }
        return new FieldSelector(terms, request);
    }

    /** The objects that fit every term, in the order of the listing. */
    List<Resource> select(Listing listing, Unfilled unfilled) {
        for (Resource resource : unfilled.isEmpty() ? List.<Resource>of() : listing.resources()) {
            for (Term term : terms) {
                term.field().valueIn(resource).ifPresent(value -> unfilled.requireEquality(term.value(), value));
            }
        }
        // A term with "=" narrows the search by an index, since each trigger may ask for another value.
        Stream<Resource> candidates = terms.stream()
                .filter(term -> !term.negated())
                .map(term -> List.of(
                        listing.having(term.field(), Optional.of(term.value())),
                        listing.having(term.field(), Optional.empty())))
                .min(Comparator.comparingInt(
                        parts -> parts.get(0).size() + parts.get(1).size()))
                .map(parts -> parts.stream().flatMap(List::stream).sorted(Comparator.comparing(Resource::id)))
                .orElseGet(listing.resources()::stream);
        return candidates.filter(this::selects).toList();
    }

    private boolean selects(Resource resource) {
        if (terms.stream().anyMatch(term -> term.decides(resource) && !term.holds(resource))) {
            return false;
        }
        for (Term term : terms) {
            if (!term.decides(resource)) {
                throw request.refused(
                        "only a cluster knows " + term.field().name() + " of " + resource,
                        "select by another field, or pass the objects as a cluster has them, from kubectl get -o yaml");
            }
        }
        return true;
    }
}
