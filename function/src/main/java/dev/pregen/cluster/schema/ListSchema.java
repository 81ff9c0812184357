package dev.pregen.cluster.schema;

import java.util.List;

/**
 * How two versions of a list are merged.
 *
 * @param patchMerges whether a strategic merge patch merges the list. If not, it replaces it
 * @param patchMergeKey the field by which such a patch pairs items, or ""
 * @param listType {@code atomic}, {@code set} or {@code map}, which server-side apply goes by
 * @param mapKeys the fields that identify an item in a list of type {@code map}
 */
public record ListSchema(boolean patchMerges, String patchMergeKey, String listType, List<String> mapKeys) {}
