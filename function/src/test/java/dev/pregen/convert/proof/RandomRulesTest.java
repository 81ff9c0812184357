package dev.pregen.convert.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.check.Result;
import dev.pregen.convert.Conversion;
import dev.pregen.convert.Converter;
import dev.pregen.convert.KyvernoRelease;
import dev.pregen.convert.RuleConversion;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The translation must be right without the proof's help, which sees only some triggers. -Dseeds=N tries more rules. */
class RandomRulesTest {
    private static final int SEEDS = Integer.getInteger("seeds", 200);

    @Test
    void bothVersionsAgreeOnOddTriggers() {
        List<String> differences = new ArrayList<>();
        int equal = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomRules random = new RandomRules(new Random(seed * 0x9E3779B97F4A7C15L));
            String policy = random.policy();
            List<Result> runs = List.of(Runs.of(policy, random.triggers(30)));
            if (runs.get(0).rules().isEmpty()) {
                continue;
            }
            Originals originals = new Originals(runs);
            KyvernoRelease release = seed % 2 == 0 ? KyvernoRelease.V1_19 : KyvernoRelease.V1_17;
            Conversion conversion = Converter.convert(originals.documents(), originals.kinds(), release);
            if (conversion.rules().get(0) instanceof RuleConversion.Converted) {
                RuleVerdict verdict =
                        Proof.of(conversion, originals, runs).verdicts().get(0);
                equal += verdict instanceof RuleVerdict.Equal ? 1 : 0;
                if (verdict instanceof RuleVerdict.NotConverted differs) {
                    differences.add("seed " + seed + ": " + differs.reason() + "\n" + policy
                            + conversion.files(Set.of("p/r")).get(0).text());
                }
            }
        }
        assertThat(String.join("\n", differences)).isEmpty();
        assertThat(equal).as("rules that were converted and reached").isGreaterThan(SEEDS / 3);
    }
}
