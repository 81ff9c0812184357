package dev.pregen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.config.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The short way to a render must read a command line exactly as picocli does. */
class PlainRenderTest {
    private static List<Object> fields(RenderCommand command) {
        InputFlags inputs = command.inputs;
        return Arrays.asList(
                inputs.paths,
                inputs.policies,
                inputs.context,
                inputs.config,
                inputs.out,
                inputs.options,
                command.check);
    }

    private static void assertAgrees(List<String> args) {
        Object full = Commands.commandLine()
                .parseArgs(args.toArray(String[]::new))
                .subcommand()
                .commandSpec()
                .userObject();
        assertThat(fields(PlainRender.parse(args).orElseThrow())).isEqualTo(fields((RenderCommand) full));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "render",
                "render --check",
                "render --cluster staging",
                "render a -p p --policy q -o o",
                "render a",
                "render - @b --policy p --policy - c --context x --context y",
                "render --config c --out o --check"
            })
    void pathsAgree(String line) {
        assertAgrees(List.of(line.split(" ", -1)));
    }

    @ParameterizedTest
    @EnumSource(Option.class)
    void optionsAgree(Option option) {
        List<String> args = new ArrayList<>(List.of("render", "--config", "c", "--out", "o", option.flag()));
        if (option.type() != Option.Type.SWITCH) {
            args.add(Stream.concat(
                            option.words().stream(),
                            Stream.of("3", "[]", "duplicate-input", "1.34", "2030-01-01T00:00:00Z"))
                    .filter(value -> option.check(value).isEmpty())
                    .findFirst()
                    .orElseThrow());
        }
        args.add("path");
        assertAgrees(args);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "render a --help",
                "render a --out=o",
                "render a --out",
                "render a --out o --out p",
                "render a --out o -o p",
                "render a --check",
                "render a --applier x",
                "render a --nope b",
                "render -- a"
            })
    void anythingElseIsLeftToPicocli(String line) {
        assertThat(PlainRender.parse(List.of(line.split(" ", -1)))).isEmpty();
    }
}
