package dev.pregen.cel.generate;

import static java.util.Objects.requireNonNull;

import dev.pregen.cel.engine.CelExpression;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Language;
import dev.pregen.cel.engine.Scope;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.formats.GoFloat;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A {@code template} entry: YAML documents, with {@code interpolate: cel} holding placeholders. */
final class YamlTemplate implements GeneratingRule.Entry {
    private final YamlTemplateReader yaml;
    private final Language language;
    private final List<Placed> documents = new ArrayList<>();

    /** A part of a document. What it inserts is never searched for placeholders again. */
    private interface Part {
        Node fill(Scope scope);
    }

    private record Placed(GeneratingRule.Entry document, Position at) {}

    private YamlTemplate(YamlTemplateReader yaml, Language language) {
        this.yaml = yaml;
        this.language = language;
    }

    static YamlTemplate of(Mapping entry, Language language) {
        Text value = DocumentLog.requiredText(entry, "value");
        boolean interpolate = entry.text("interpolate").equals("cel");
        YamlTemplate template = new YamlTemplate(new YamlTemplateReader(value), language);
        for (Node document : template.yaml.documents()) {
            template.add(document, interpolate);
        }
        if (template.documents.isEmpty()) {
            throw Policy.invalid(value.at(), "the template has no document", "write at least one resource");
        }
        if (interpolate) {
            template.yaml.unmerged().forEach(template::refuseMerges);
        }
        return template;
    }

    private void add(Node document, boolean interpolate) {
        Position at = at(document);
        List<Placeholders.Piece> pieces = interpolate && document instanceof Text text
                ? Placeholders.split(text.value(), positions(text), yaml.quotings(text))
                : List.of();
        if (document instanceof Mapping) {
            Part part = interpolate ? compile(document) : scope -> document;
            documents.add(new Placed((scope, generator) -> generator.applyDocument(part.fill(scope)), at));
        } else if (pieces.size() == 1 && pieces.get(0).isExpression()) {
            CelExpression whole = compile(pieces.get(0), (Text) document);
            documents.add(new Placed((scope, generator) -> generator.applyValue(whole.evaluate(scope)), at));
        } else {
            throw Policy.invalid(at, "a document of a template must be a map, but is " + document.typeName(), "");
        }
    }

    private IntFunction<Position> positions(Text text) {
        return index -> yaml.at(text.positionOf(index).offset());
    }

    private CelExpression compile(Placeholders.Piece piece, Text within) {
        return language.compile(
                piece.text(), index -> positions(within).apply(piece.start() + index), yaml.quotings(within));
    }

    private Position at(Node node) {
        return yaml.at(node.at().offset());
    }

    private void refuseMerges(Node node) {
        if (node.mapping().has(YamlTemplateReader.MERGE_STAND_IN) && holdsPlaceholder(node)) {
            throw Policy.invalid(
                    at(node),
                    "a map that holds a placeholder cannot use the merge key <<",
                    "write the merged fields out");
        }
        node.children().forEach(this::refuseMerges);
    }

    private static boolean holdsPlaceholder(Node node) {
        return Json.write(node).contains(Placeholders.OPEN);
    }

    private Part compile(Node node) {
        if (!holdsPlaceholder(node)) {
            return scope -> node;
        } else if (node instanceof Text text) {
            return text(text);
        } else if (node instanceof Mapping map) {
            return mapping(map);
        }
        List<Part> items = node.list().stream().map(this::compile).toList();
        return scope -> Sequence.of(items, item -> item.fill(scope));
    }

    private Part mapping(Mapping map) {
        Map<String, Part> values = new HashMap<>();
        map.forEach((key, value) -> {
            if (key.replace("\\" + Placeholders.OPEN, "").contains(Placeholders.OPEN)) {
                throw Policy.invalid(
                        at(value),
                        "a key cannot hold a placeholder",
                        "compute the whole map: labels: (( variables.labels ))");
            }
            values.put(key, compile(value));
        });
        return scope ->
                map.map((key, written) -> requireNonNull(values.get(key)).fill(scope));
    }

    private Part text(Text text) {
        List<Placeholders.Piece> pieces = Placeholders.split(text.value(), positions(text), yaml.quotings(text));
        List<Function<Scope, String>> parts = new ArrayList<>();
        for (Placeholders.Piece piece : pieces) {
            if (!piece.isExpression()) {
                parts.add(scope -> piece.text());
                continue;
            }
            CelExpression expression = compile(piece, text);
            if (pieces.size() == 1) {
                return scope -> convert(expression.evaluate(scope), expression, scope);
            }
            parts.add(scope -> embed(expression, scope));
        }
        return scope -> {
            StringBuilder joined = new StringBuilder();
            parts.forEach(part -> joined.append(part.apply(scope)));
            return Node.of(joined.toString());
        };
    }

    private static String embed(CelExpression expression, Scope scope) {
        Object value = expression.evaluate(scope);
        if (value instanceof Double number) {
            return GoFloat.format(number);
        }
        Node node = convert(value, expression, scope);
        if (!node.isScalar() || node instanceof Null) {
            throw new Fault(Diagnostic.of(
                            PolicyCode.EVALUATION_FAILED,
                            expression.at(),
                            "a placeholder inside a string must give a string, bool or number, but gives "
                                    + node.typeName(),
                            "make the placeholder the whole value, or use json.marshal")
                    .withColumn());
        }
        return node instanceof Text text ? text.value() : node.toString();
    }

    /** An integer that is the whole result stays one, however large. */
    private static Node convert(Object value, CelExpression expression, Scope scope) {
        try {
            return value instanceof Long number ? Node.of(number) : CelValues.toNode(value, scope.budget());
        } catch (Fault fault) {
            throw fault.at(expression.at());
        }
    }

    @Override
    public void run(Scope scope, Generator generator) {
        for (Placed placed : documents) {
            generator.enter(placed.at());
            try {
                placed.document().run(scope, generator);
            } catch (Fault fault) {
                throw fault.at(placed.at());
            } catch (Halt halt) {
                throw halt.at(placed.at());
            }
        }
    }
}
