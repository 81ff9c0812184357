/** pregen explain: what each rule made of each trigger, and why. */
@NullMarked
package dev.pregen.report.explain;

import org.jspecify.annotations.NullMarked;
