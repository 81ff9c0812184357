/** Turns a plan into changes to a tree of files. The output folder and the in-place package share it. */
@NullMarked
package dev.pregen.output;

import org.jspecify.annotations.NullMarked;
