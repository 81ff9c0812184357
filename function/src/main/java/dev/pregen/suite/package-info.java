/** pregen test: runs Kyverno's test files through the pipeline. */
@NullMarked
package dev.pregen.suite;

import org.jspecify.annotations.NullMarked;
