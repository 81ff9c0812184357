/** Go's text/template, with the functions of Argo CD and Flux Operator. What it cannot give exactly, it refuses. */
@NullMarked
package dev.pregen.gotemplate;

import org.jspecify.annotations.NullMarked;
