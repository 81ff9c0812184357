package dev.pregen.cli;

import dev.pregen.config.Option;
import dev.pregen.yaml.Position;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a render command in its plainest form. Anything else, and every mistake, is left to picocli. */
final class PlainRender {
    private PlainRender() {}

    static Optional<RenderCommand> parse(List<String> args) {
        if (args.isEmpty() || !args.get(0).equals("render")) {
            return Optional.empty();
        }
        RenderCommand command = new RenderCommand();
        Set<String> once = new HashSet<>();
        for (Iterator<String> rest = args.listIterator(1); rest.hasNext(); ) {
            String word = spelledOut(rest.next());
            if (isValue(word)) {
                command.inputs.paths.add(word);
            } else if (!(word.equals("--policy") || word.equals("--context") || once.add(word))
                    || !flag(word, rest, command)) {
                return Optional.empty();
            }
        }
        return command.misuse().isEmpty() ? Optional.of(command) : Optional.empty();
    }

    private static String spelledOut(String word) {
        return word.equals("-p") ? "--policy" : word.equals("-o") ? "--out" : word;
    }

    private static boolean isValue(String word) {
        return word.equals("-") || !word.startsWith("-");
    }

    private static boolean flag(String flag, Iterator<String> rest, RenderCommand command) {
        if (flag.equals("--check")) {
            command.check = true;
            return true;
        }
        Option option = optionOf(flag);
        boolean isSwitch = option != null && option.type() == Option.Type.SWITCH;
        String value = isSwitch ? String.valueOf(!flag.startsWith("--no-")) : rest.hasNext() ? rest.next() : "--";
        if (!isValue(value) || (option != null && option.check(value).isPresent())) {
            return false;
        }
        InputFlags inputs = command.inputs;
        switch (flag) {
            case "--policy" -> inputs.policies.add(value);
            case "--context" -> inputs.context.add(value);
            case "--config" -> inputs.config = value;
            case "--out" -> inputs.out = value;
            default -> {
                if (option == null) {
                    return false;
                }
                inputs.options = inputs.options.with(option, value, Position.NONE);
            }
        }
        return true;
    }

    private static @Nullable Option optionOf(String flag) {
        for (Option option : Option.values()) {
            if (option.flag().equals(flag)
                    || (option.type() == Option.Type.SWITCH
                            && option.negatedFlag().equals(flag))) {
                return option;
            }
        }
        return null;
    }
}
