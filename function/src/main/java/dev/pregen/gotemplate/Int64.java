package dev.pregen.gotemplate;

/** What sprig's arithmetic gives. A function that takes an {@code int} refuses it. */
record Int64(long value) {}
