package dev.pregen.convert;

import dev.pregen.classic.generate.CloneGeneration;
import dev.pregen.classic.generate.CloneListGeneration;
import dev.pregen.classic.generate.DataGeneration;
import dev.pregen.classic.generate.ForeachGeneration;
import dev.pregen.classic.generate.Generation;
import dev.pregen.classic.variables.TextField;
import dev.pregen.classic.variables.ValueTemplate;
import dev.pregen.cluster.schema.FieldType;
import dev.pregen.convert.Cel.Level;
import dev.pregen.convert.CelType.Kind;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Selector;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a rule generates, as expressions that call generator.Apply. */
record GenerationTranslator(ValueTranslator values, PolicyVariables variables) {
    /** One expression for each entry of {@code spec.generate}. */
    List<Cel> translate(Generation generation) {
        if (generation instanceof DataGeneration data) {
            return List.of(Inexpressible.at(data.at(), () -> new DataTranslator(data, values).expression()));
        } else if (generation instanceof CloneGeneration clone) {
            return List.of(Inexpressible.at(clone.at(), () -> copy(clone)));
        } else if (generation instanceof CloneListGeneration list) {
            return list.kinds().stream()
                    .map(kind -> Inexpressible.at(kind.at(), () -> copies(list, kind)))
                    .toList();
        }
        return ((ForeachGeneration) generation)
                .loops().stream()
                        .map(loop -> Inexpressible.at(loop.elements().list().at(), () -> loop(loop)))
                        .toList();
    }

    private static String plain(TextField field) {
        return field.literal()
                .orElseThrow(() -> new Inexpressible("a clone whose " + field.name() + " is a variable", field.at()));
    }

    private Cel copy(CloneGeneration clone) {
        ResourceCalls resources = values.resources();
        String apiVersion = plain(clone.identity().apiVersion());
        GroupKind type = GroupKind.of(apiVersion, plain(clone.identity().kind()));
        Cel from = values.string(clone.namespace());
        Cel sourceName = values.string(clone.name());
        Cel name = values.string(clone.identity().name());
        Cel source = resources.get(
                apiVersion,
                type,
                resources.kinds().scope(type) == Kinds.Scope.CLUSTER && !from.mayFail() ? Cel.string("") : from,
                sourceName);
        boolean sameName = name.code().equals(sourceName.code())
                || (name.constant().isPresent() && name.constant().equals(sourceName.constant()));
        Cel object = sameName ? source : renamed(variables.define("source", source), apiVersion, type, name);
        return resources.apply(
                values.string(clone.identity().namespace()), values.literals().list(List.of(object)));
    }

    /** CEL cannot change a map, so the copy names each field. Kyverno links it to its source by uid and resourceVersion. */
    private Cel renamed(Cel source, String apiVersion, GroupKind type, Cel name) {
        FieldType schema = FieldType.of(apiVersion, type.kind())
                .orElseThrow(() ->
                        new Inexpressible("a clone of a custom kind under another name, whose fields are not known"));
        CelLiterals literals = values.literals();
        boolean named = source.code().startsWith("variables.");
        Cel bound = (named ? source : Cel.atom("source", source.type()).withDynamic(true))
                .as(CelType.mapOf(CelType.ANY)
                        .with("metadata", CelType.mapOf(CelType.ANY))
                        .having("metadata"));
        Map<String, Cel> metadata = new LinkedHashMap<>(Map.of("name", name));
        for (String field : List.of("labels", "annotations", "uid", "resourceVersion")) {
            metadata.put(field, CelPaths.field(bound, "metadata", field));
        }
        Map<String, Cel> object = new LinkedHashMap<>();
        object.put("apiVersion", Cel.string(apiVersion));
        object.put("kind", Cel.string(type.kind()));
        object.put("metadata", literals.map(metadata));
        for (String field : schema.fields().keySet()) {
            if (!field.equals("status") && !field.equals("stringData")) {
                object.putIfAbsent(field, CelPaths.field(bound, field));
            }
        }
        Cel copy = literals.map(object);
        return named ? copy : Cel.call(copy.type(), "cel.bind", bound, source, copy);
    }

    private Cel copies(CloneListGeneration list, TextField kind) {
        ResourceCalls resources = values.resources();
        String written = plain(kind);
        GroupKind type = CloneListGeneration.type(written, resources.kinds(), kind.at());
        String apiVersion = written.contains("/")
                ? written.substring(0, written.lastIndexOf('/'))
                : Kinds.preferredVersions().get(type);
        if (apiVersion == null) {
            throw new Inexpressible("a custom kind in cloneList without its version");
        }
        Cel from = values.string(list.sourceNamespace());
        List<Cel> inserted = new ArrayList<>();
        Selector selector = Selector.of(marked(list.writtenSelector(), inserted));
        Function<String, Cel> text = piece -> piece.startsWith(MarkedText.IN_URL)
                ? inserted.get(Integer.parseInt(piece.substring(MarkedText.IN_URL.length())))
                : Cel.string(piece);
        Cel sources = resources.list(
                apiVersion, type, from.is(Node.of("")) ? from : ResourceCalls.filled(from), selector, text);
        return resources.apply(values.string(list.namespace()), ResourceCalls.items(sources));
    }

    /** A selector with a mark in the place of each string that has variables. */
    private Node marked(ValueTemplate selector, List<Cel> inserted) {
        if (selector instanceof ValueTemplate.Constant constant) {
            return constant.value();
        } else if (selector instanceof ValueTemplate.Items items) {
            return Sequence.of(items.items(), item -> marked(item, inserted));
        } else if (selector instanceof ValueTemplate.Fields fields) {
            return fields.written()
                    .withValues(fields.values().stream()
                            .map(value -> marked(value, inserted))
                            .toArray(Node[]::new));
        }
        Cel value = values.value(selector);
        if (!value.type().isToken() || value.mayBeAbsent()) {
            throw new Inexpressible("a variable in a selector that need not be a label's value");
        }
        inserted.add(value);
        return Node.of(MarkedText.IN_URL + (inserted.size() - 1));
    }

    /** A value that is no list is a list of one, and null elements are passed over. */
    private Cel loop(ForeachGeneration.Loop loop) {
        Cel value = values.query(loop.elements().list(), null, true).whole();
        Cel elements = new FunctionTranslator("to_array", List.of(value.assumed()), values.literals())
                .translate()
                .within(value)
                .orElse(values.literals().list(List.of()));
        boolean[] indexed = {false};
        Supplier<Cel> index = () -> {
            indexed[0] = true;
            return Cel.atom("elementIndex", CelType.INT);
        };
        Cel element = Cel.atom("element", elements.type().item());
        PolicyVariables inline = PolicyVariables.inline();
        ValueTranslator each = values.with("element", () -> element)
                .with("element0", () -> element)
                .with("elementIndex", index)
                .with("elementIndex0", index)
                .with(loop.elements().entries(), inline);
        Cel applies = CelLogic.both(
                element.type().is(Kind.ANY) ? element.dyn().compare("!=", Cel.NULL) : Cel.TRUE,
                CelLogic.all(
                        new ConditionTranslator(each).translate(loop.elements().preconditions())));
        Cel applied = new GenerationTranslator(each, inline)
                .translate(loop.pattern()).stream().reduce(Cel.TRUE, CelLogic::both);
        String body = applies.is(Bool.TRUE)
                ? applied.code()
                : applies.at(Level.OR) + "\n? " + applied.at(Level.OR) + "\n: true";
        if (!indexed[0]) {
            return Cel.atom(elements.at(Level.ATOM) + ".all(element,\n" + body.indent(2) + ")", CelType.BOOL);
        }
        String list = variables.define("elements", elements).at(Level.ATOM);
        return Cel.atom(
                "lists.range(size(" + list + ")).all(elementIndex, cel.bind(element, " + list + "[elementIndex],\n"
                        + body.indent(2) + "))",
                CelType.BOOL);
    }
}
