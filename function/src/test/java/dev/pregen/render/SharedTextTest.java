package dev.pregen.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SharedTextTest {
    @Test
    void aTextComesBackWhateverItSharesWithTheFirst() {
        Random random = new Random(1);
        byte[] model = new byte[9000];
        random.nextBytes(model);
        Map<Object, byte[]> models = new HashMap<>();
        assertThat(SharedText.of(model, "rule", models).bytes()).isEqualTo(model);
        for (int round = 0; round < 500; round++) {
            int start = random.nextInt(model.length + 1);
            int end = random.nextInt(model.length - start + 1);
            byte[] text = new byte[start + random.nextInt(3) * random.nextInt(500) + end];
            System.arraycopy(model, 0, text, 0, start);
            System.arraycopy(model, model.length - end, text, text.length - end, end);
            assertThat(SharedText.of(text, "rule", models).bytes()).isEqualTo(text);
        }
    }
}
