package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Builds trees from tokens: types the scalars, resolves aliases and merge keys, and deals with repeated keys. */
final class TreeReader {
    private static final String STANDARD_TAG = "tag:yaml.org,2002:";

    private final Source source;
    private final EventParser tokens;
    private final Repeats repeats;
    private final List<YamlException> doubts = new ArrayList<>();
    private final StringPool strings = new StringPool();
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final List<Items.Span> itemSpans = new ArrayList<>();
    private final List<Integer> aliasTargets = new ArrayList<>();
    private int itemsEnd;
    private boolean flowItems;
    private int lastValueEnd;
    private long weight;
    private long aliasedWeight;
    private int deepest;

    /** An anchored value, with what an alias to it adds to the size and the depth of the tree. */
    private record Anchored(
            Node node,
            int offset,
            long weight,
            int height,
            @Nullable YamlException doubt) {}

    /** What becomes of a key that a map has twice. Unless it is refused, the last value wins. */
    enum Repeats {
        REFUSED,
        /** Refused among the top-level keys of a resource, where it may hide a whole other one. */
        NOTED,
        IGNORED
    }

    /** Where a value is: resources are at the top of a document, or in a list there or under {@code items}. */
    private enum Level {
        TOP,
        /** The list under the document's own key {@code items}. */
        SPLICED,
        INNER
    }

    TreeReader(Source source, Repeats repeats) {
        this.source = source;
        this.tokens = new EventParser(source);
        this.repeats = repeats;
    }

    List<Document> read() {
        List<Document> documents = new ArrayList<>();
        Event event = tokens.next();
        List<Event> bounds = tokens.takeDocumentBounds();
        while (event != null) {
            Event opening = bounds.get(bounds.size() - 1);
            boolean dashes =
                    source.text().startsWith("---", opening.getEndMark().getIndex() - 3);
            int start = dashes ? opening.getEndMark().getIndex() : source.lineStart(start(event));
            start = !dashes && source.text().lastIndexOf("\n...", start) < 0 ? 0 : start;
            anchors.clear();
            itemSpans.clear();
            Node root = value(event, source.at(start(event)), 0, Level.TOP);
            boolean flow = event instanceof CollectionStartEvent collection && collection.isFlow();
            event = tokens.next();
            bounds = tokens.takeDocumentBounds();
            int end = Math.max(start, start(bounds.get(0)));
            documents.add(new Document(root, start, end, flow, Items.of(source, itemSpans, flowItems, itemsEnd)));
        }
        return documents;
    }

    private Event next() {
        return requireNonNull(tokens.next(), "the parser closes every collection");
    }

    private static int start(Event event) {
        return event.getStartMark().getIndex();
    }

    private Node value(Event event, Position at, int depth, Level level) {
        if (event instanceof AliasEvent alias) {
            return alias(alias, depth);
        }
        String anchor = ((NodeEvent) event).getAnchor();
        long weightBefore = weight++;
        int deepestBefore = deepest;
        int doubtsBefore = doubts.size();
        deepest = checkedDepth(depth, at);
        Node node;
        if (event instanceof ScalarEvent scalar) {
            weight += scalar.getValue().length() / 16;
            lastValueEnd = event.getEndMark().getIndex();
            node = scalar(scalar, at);
        } else if (event instanceof MappingStartEvent) {
            node = mapping(at, depth, level);
        } else {
            node = sequence((CollectionStartEvent) event, at, depth, level);
        }
        if (anchor != null) {
            anchors.put(
                    anchor,
                    new Anchored(node, start(event), weight - weightBefore, deepest - depth, doubtSince(doubtsBefore)));
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private @Nullable YamlException doubtSince(int count) {
        return doubts.size() > count ? doubts.get(count) : null;
    }

    private static int checkedDepth(int depth, Position at) {
        if (depth > Yaml.MAX_DEPTH) {
            throw new YamlException(
                    at, "values are nested more than " + Yaml.MAX_DEPTH + " deep", "flatten the document");
        }
        return depth;
    }

    private Node alias(AliasEvent alias, int depth) {
        Position at = source.at(start(alias));
        Anchored anchored = anchors.get(alias.getAnchor());
        if (anchored == null) {
            throw new YamlException(
                    at, "this alias has no anchor before it in its document", "quote a value that starts with *");
        }
        weight += anchored.weight();
        aliasedWeight += anchored.weight();
        if (aliasedWeight > Yaml.MAX_ALIASED_VALUES) {
            throw new YamlException(
                    at,
                    "aliases expand to more than " + Yaml.MAX_ALIASED_VALUES + " values",
                    "use fewer nested aliases");
        }
        deepest = Math.max(deepest, checkedDepth(depth + anchored.height(), at));
        lastValueEnd = alias.getEndMark().getIndex();
        aliasTargets.add(anchored.offset());
        if (anchored.doubt() != null) {
            doubts.add(anchored.doubt());
        }
        return anchored.node();
    }

    private Node scalar(ScalarEvent scalar, Position at) {
        String text = strings.value(scalar.getValue());
        String tag = scalar.getTag();
        if (tag == null) {
            if (scalar.getAnchor() != null && scalar.isPlain() && text.isEmpty()) {
                noteLostText(at, "an anchor", '&');
            }
            return scalar.isPlain() ? Scalars.resolve(text, at) : new Text(text, at);
        }
        return switch (tag.startsWith(STANDARD_TAG) ? tag.substring(STANDARD_TAG.length()) : "") {
            case "int", "float", "bool", "null" -> {
                Node typed = Scalars.resolve(text, at);
                if (typed instanceof Text) {
                    throw new YamlException(at, "the value does not fit its tag", "remove the tag");
                }
                yield typed;
            }
            case "binary" -> {
                try {
                    yield new Text(new String(Base64.getMimeDecoder().decode(text), UTF_8), at);
                } catch (IllegalArgumentException notBase64) {
                    throw new YamlException(at, "a !!binary value must be base64", "remove the tag");
                }
            }
            case "str", "timestamp", "merge" -> new Text(text, at);
            default -> {
                // kustomize and kpt put quotes around the nothing that follows such a tag.
                if (scalar.isPlain() || text.isEmpty()) {
                    noteLostText(at, "a tag", '!');
                }
                yield new Text(text, at);
            }
        };
    }

    /** Other tools have tags of their own, so this is an error only in an object that is relied on. */
    private void noteLostText(Position at, String what, char sign) {
        doubts.add(new YamlException(
                at,
                "YAML reads the first word of this value as " + what + ", and drops it",
                "quote a value that starts with " + sign));
    }

    private Mapping mapping(Position at, int depth, Level level) {
        int doubtsBefore = doubts.size();
        Map<String, String> spellings = null;
        Mapping.Builder map = Mapping.builder();
        Node merged = null;
        Event event = next();
        for (; event instanceof ScalarEvent keyEvent; event = next()) {
            Position keyAt = source.at(start(event));
            Node typedKey = value(event, keyAt, depth + 1, Level.INNER);
            String key = strings.key(typedKey instanceof Text text ? text.value() : typedKey.toString());
            String spelling = typedKey instanceof Text ? key : Scalars.spelling(typedKey);
            // A key such as 80 is the same string with quotes, and kustomize fails without them.
            if (!spelling.equals(key)) {
                spellings = spellings == null ? new HashMap<>() : spellings;
                spellings.put(key, spelling);
            }
            Event valueEvent = next();
            Position valueAt = valueEvent instanceof ScalarEvent ? source.at(start(valueEvent)) : keyAt;
            Level below =
                    level == Level.INNER || !key.equals("items") ? Level.INNER : depth == 0 ? Level.SPLICED : Level.TOP;
            Node value = value(valueEvent, valueAt, depth + 1, below);
            if (keyEvent.isPlain() && key.equals("<<")) {
                merged = merged == null ? value : new Sequence(List.of(merged, value), keyAt);
            } else {
                if (repeats != Repeats.IGNORED && map.has(key)) {
                    repeat(key, keyAt, level);
                }
                map.put(key, value);
            }
        }
        closed(event);
        if (merged != null) {
            merge(merged, map);
        }
        if (spellings != null || doubts.size() > doubtsBefore) {
            map.note(new KeyNotes(doubtSince(doubtsBefore), spellings == null ? Map.of() : spellings, Gaps.NONE));
        }
        return map.build(at);
    }

    private void repeat(String key, Position at, Level level) {
        YamlException error = new YamlException(
                at,
                "duplicate key " + Node.of(key),
                key.equals("apiVersion") || key.equals("kind")
                        ? "put a line of --- between two resources"
                        : "remove one of the two");
        if (repeats == Repeats.REFUSED || level != Level.INNER) {
            throw error;
        }
        doubts.add(error);
    }

    /** A map's own keys beat merged ones, and an earlier merged map beats a later one. */
    private static void merge(Node merged, Mapping.Builder into) {
        if (merged instanceof Sequence list) {
            list.items().forEach(item -> merge(item, into));
        } else if (merged instanceof Mapping map) {
            into.putAll(map.without(into::has));
        } else {
            throw new YamlException(merged.at(), "<< takes a map or a list of maps", "quote the key if it is no merge");
        }
    }

    private Sequence sequence(CollectionStartEvent opening, Position at, int depth, Level level) {
        boolean spliced = level == Level.SPLICED;
        List<Node> items = new ArrayList<>();
        Event event = next();
        for (; !event.is(Event.ID.SequenceEnd); event = next()) {
            if (spliced) {
                aliasTargets.clear();
            }
            items.add(value(event, source.at(start(event)), depth + 1, spliced ? Level.TOP : level));
            if (spliced) {
                itemSpans.add(new Items.Span(start(event), lastValueEnd, List.copyOf(aliasTargets)));
            }
        }
        if (spliced) {
            flowItems = opening.isFlow();
            itemsEnd = start(event);
        }
        closed(event);
        return new Sequence(items, at);
    }

    /** Only a flow collection has a closing mark of its own. A block one ends where the next token starts. */
    private void closed(Event closing) {
        if (closing.getEndMark().getIndex() > start(closing)) {
            lastValueEnd = closing.getEndMark().getIndex();
        }
    }
}
