/** Views of a run for people and scripts: explanations, differences and test results. */
@NullMarked
package dev.pregen.report;

import org.jspecify.annotations.NullMarked;
