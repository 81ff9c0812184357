package dev.pregen.config;

import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Sequence;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The options of a run. Every value that it holds is valid.
 *
 * @param preview whether the run only shows what a render would change
 * @param barePolicy whether the configuration is a policy, which has no options but its annotation for allow
 * @param variables whether the set lists any, so that a {@code ${NAME}} which is left in an input is no plain text
 */
public record Options(Map<Option, String> given, boolean preview, boolean barePolicy, boolean variables) {
    public static final Options NONE = new Options(Map.of(), false, false, false);
    public static final Options PREVIEW = new Options(Map.of(), true, false, false);
    static final Options WITH_VARIABLES = new Options(Map.of(), false, false, true);

    /** The options of a policy that is itself the configuration. */
    static Options ofBarePolicy(Node allow) {
        Options none = new Options(Map.of(), false, true, false);
        return allow instanceof Null ? none : none.overriddenBy(read(Option.ALLOW.key(), allow));
    }

    /**
     * Reads a PolicySet's options, or a ConfigMap's data.
     *
     * @throws Problem with every unknown option and invalid value
     */
    public static Options of(Mapping written) {
        Options options = NONE;
        DocumentLog log = DocumentLog.collecting();
        for (int i = 0; i < written.size(); i++) {
            String key = written.key(i);
            Node value = written.value(i);
            options = options.overriddenBy(log.attempt(() -> read(key, value)).orElse(NONE));
        }
        log.throwIfAny();
        return options;
    }

    private static Options read(String key, Node value) {
        Option option = Option.named(key, value.at());
        if (option.type().isList() && value instanceof Sequence list) {
            Shape.require(Shape.TEXTS, list, "option " + key);
            return NONE.with(
                    option, list.items().stream().map(Node::text).collect(Collectors.joining(",")), value.at());
        }
        if (value instanceof Mapping || value instanceof Sequence || value instanceof Null) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    value.at(),
                    "option " + option.key() + " cannot be " + value.typeName(),
                    "give one value, in quotes if it has brackets");
        }
        return NONE.with(option, value instanceof Bool ? value.toString() : Scalars.spelling(value), value.at());
    }

    /** Throws a {@link Problem} if the value is invalid. */
    public Options with(Option option, String value, Position at) {
        Optional<String> hint = option.check(value);
        if (hint.isPresent()) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    at,
                    "option " + option.key() + " cannot be \"" + value + "\"",
                    hint.get());
        }
        return overriddenBy(new Options(Map.of(option, value), false, false, false));
    }

    /** The stronger options win, but two lists are joined. */
    public Options overriddenBy(Options stronger) {
        Map<Option, String> all = new HashMap<>(given);
        for (Map.Entry<Option, String> option : stronger.given.entrySet()) {
            String before = option.getKey().type().isList() ? all.get(option.getKey()) : null;
            all.put(option.getKey(), before == null ? option.getValue() : before + "," + option.getValue());
        }
        return new Options(
                Map.copyOf(all),
                preview || stronger.preview,
                barePolicy || stronger.barePolicy,
                variables || stronger.variables);
    }

    public boolean has(Option option) {
        return given.containsKey(option);
    }

    public String text(Option option) {
        return given.getOrDefault(option, option.fallback());
    }

    public boolean isOn(Option option) {
        return text(option).equals("true");
    }

    public List<String> list(Option option) {
        return Option.items(text(option));
    }

    public Strictness strictness() {
        return new Strictness(this);
    }

    public int maxDeletions() {
        return has(Option.MAX_DELETIONS) ? Integer.parseInt(text(Option.MAX_DELETIONS)) : Integer.MAX_VALUE;
    }

    public Optional<Instant> now() {
        return has(Option.NOW)
                ? Optional.of(OffsetDateTime.parse(text(Option.NOW)).toInstant())
                : Optional.empty();
    }

    public ResourceFilters resourceFilters() {
        return ResourceFilters.parse(given.getOrDefault(Option.RESOURCE_FILTERS, ResourceFilters.STOCK))
                .orElseThrow();
    }

    /** The time that another program may take. */
    public int buildSeconds() {
        int seconds = Integer.parseInt(text(Option.BUILD_TIMEOUT));
        return seconds == 0 ? Integer.MAX_VALUE : seconds;
    }
}
