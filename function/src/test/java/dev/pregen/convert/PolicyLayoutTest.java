package dev.pregen.convert;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PolicyLayoutTest {
    @Test
    void aLongExpressionIsBrokenUnlessThatCouldEndAComment() {
        String code = "object.metadata.name != 'a' && ".repeat(4) + "true";
        assertThat(PolicyLayout.wrapped(code)).hasLineCount(5);
        assertThat(PolicyLayout.wrapped("true // " + code)).isEqualTo("true // " + code);
    }
}
